import { Button, type Input } from '../../../sim/input';
import { distance, type Point } from '../../../sim/maths';
import { commissionOf, throwerAt } from './commissions';
import { muse, paired } from './muses';
import { atHead, FIELD, isInspired, MOST_GRUDGE, type Ball, type EurekaEmit, type EurekaState } from './state';
import { earnAside, POINTS, win } from './train';

const HOP_PX = 125;
const JAB_PX = 150;
export const HOP_TICKS = 4;
const PUDDLE_TICKS = 200;
/** Time to put a finger down again, after the head is back. */
const LANDING_TICKS = 30;
/** After the first jab. He gets over each later one sooner. */
const DAZED_TICKS = 120;

const isCuttable = ({ x, y, from }: Ball, tick: number): boolean =>
  tick >= from && x > 0 && x < FIELD.width && y > 0 && y < FIELD.height;

/** The balls that a dash would cut now: the nearest, then the nearest to that, for as long as one is in reach. */
export function routeOf({ balls, player, traits, tick }: EurekaState): Ball[] {
  const route: Ball[] = [];
  while (route.length < traits.cuts) {
    const from = route.at(-1) ?? player;
    let nearest: Ball | undefined;
    let leastPx = HOP_PX;
    for (const ball of balls) {
      const gapPx = distance(from, ball);
      if (gapPx >= leastPx || !isCuttable(ball, tick) || route.includes(ball)) continue;
      nearest = ball;
      leastPx = gapPx;
    }
    if (!nearest) break;
    route.push(nearest);
  }
  return route;
}

/** Where the Critic is, if a dash along this route would end on his nose. */
export function jabOf(state: EurekaState, route: readonly Point[]): Point | null {
  if (!commissionOf(state).critic) return null;
  const critic = throwerAt(state);
  return distance(route.at(-1) ?? state.player, critic) < JAB_PX ? critic : null;
}

/** One thumb both steers and dashes, so it is the lifting of a finger, or the end of a click, that counts. */
export function wantsDash(state: EurekaState, { held, pressed }: Input): boolean {
  const wasTouching = (state.touching && !(pressed & Button.resumed)) || (pressed & Button.pointer) !== 0;
  state.touching = (held & Button.pointer) !== 0;
  return (wasTouching && !state.touching) || (pressed & Button.action) !== 0;
}

/** With nothing in reach, the inspiration is kept. */
export function beginDash(state: EurekaState, emit: EurekaEmit): void {
  if (state.dash || !isInspired(state)) return;
  const route = routeOf(state);
  const jab = jabOf(state, route);
  if (route.length === 0 && !jab) return;
  const stops = [state.player, ...route].map(({ x, y }) => ({ x, y, critic: false }));
  if (jab) stops.push({ ...jab, critic: true });
  state.balls = state.balls.filter((ball) => !route.includes(ball));
  state.dash = { stops, from: state.tick };
  state.inspiration = 0;
  state.safeUntil = Math.max(state.safeUntil, state.tick + stops.length * HOP_TICKS + LANDING_TICKS);
  emit({ type: 'dash', ...atHead(state) });
}

export function stepDash(state: EurekaState, emit: EurekaEmit): void {
  if (!state.dash) return;
  const hop = (state.tick - state.dash.from) / HOP_TICKS;
  if (hop === 0 || !Number.isInteger(hop)) return;
  const stop = state.dash.stops[hop];
  if (!stop) {
    state.dash = null;
    return;
  }
  const { x, y } = stop;
  if (stop.critic) {
    state.grudge = Math.min(MOST_GRUDGE, state.grudge + 1);
    state.dazedUntil = state.tick + DAZED_TICKS / state.grudge;
    const value = earnAside(state, POINTS.jab * state.grudge);
    return emit({ type: 'jab', x, y, value });
  }
  state.cuts++;
  win(state, stop, muse(state, 'alchemy') > 0);
  const flair = muse(state, 'flair');
  const kind = paired(state, 'goldPuddles') ? 'gold' : 'paint';
  if (flair) state.puddles.push({ x, y, kind, until: state.tick + PUDDLE_TICKS * flair });
  emit({ type: 'cut', x, y, value: state.train.length });
}
