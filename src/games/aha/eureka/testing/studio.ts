import { IDLE, type Input } from '../../../../sim/input';
import type { Point } from '../../../../sim/maths';
import type { Cue } from '../../../../sim/rules';
import { easelOf, middleOf } from '../commissions';
import { logic } from '../logic';
import { traitsOf, type MuseId } from '../muses';

export const TODAY = { deadlines: 0, acclaim: 0, moreOffers: 1, quota: 24 };

/** A run on Normal, as first released or with these knobs turned, in which nothing is thrown and no bulb lights, with the head at (240, 400). */
export function studio(held: Partial<Record<MuseId, number>> = {}, stage = 0, knobs = {}) {
  const tuning = { ...logic.tuning.presets.normal, crowd: 0, ...knobs };
  const state = logic.start({ mode: 'eureka', seed: 'studio', tuning });
  Object.assign(state.offers.held, held);
  Object.assign(state, { traits: traitsOf(state), stage, stageTicks: 2 });
  const cues: Cue[] = [];
  const moveTo = ({ x, y }: Point) => Object.assign(state.player, { x, y, aimX: x, aimY: y });
  function play(ticks = 1, input: Input = IDLE): void {
    for (let i = 0; i < ticks; i++) {
      logic.step(state, input, (cue) => cues.push(cue));
      state.bulbs = state.bulbs.filter(({ from }) => from !== state.tick);
    }
  }
  moveTo({ x: 240, y: 400 });
  return {
    state,
    play,
    moveTo,
    count: (type: string) => cues.filter((cue) => cue.type === type).length,
    ball: (x: number, y: number, vy = 0) => state.balls.push({ x, y, vx: 0, vy, pull: 0, from: 0, passed: false }),
    bulb: (x: number, y: number) => state.bulbs.push({ x, y, gold: false, from: -1, until: 999 }),
    /** Lays a train out straight below the head. */
    lead(links: number): void {
      const { player, traits } = state;
      const yOf = (i: number): number => player.y + traits.radius + (i + 1) * traits.linkPx;
      state.train = Array.from({ length: links }, (_, i) => ({ x: player.x, y: yOf(i), gold: false }));
    },
    /** Takes the train to the easel, and says what it paid. */
    sell(at: Point = middleOf(easelOf(state))): number {
      const before = state.score;
      moveTo(at);
      play();
      return state.score - before;
    },
  };
}
