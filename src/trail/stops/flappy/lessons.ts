import { logic as journey } from '../../../games/flappy/journey/logic';
import { glideY } from '../../../games/flappy/journey/flight';
import { PILLAR_WIDTH, type Gap, type JourneyState, type Thing } from '../../../games/flappy/journey/state';
import { logic as flappy } from '../../../games/flappy/logic';
import type { FlappyState } from '../../../games/flappy/state';
import { lesson, type Move } from '../../lesson';
import { pipeAt, prizeAt } from './courses';

const flapAt = (id: string, y: number, until: Move<FlappyState>['done']): Move<FlappyState> => ({
  id,
  due: (state) => state.tick === 0 || (state.fallPxPerTick > 0 && state.y >= y),
  ask: () => ({ kind: 'press', key: 'action' }),
  done: until,
});

const atTop = ({ fallPxPerTick }: FlappyState): boolean => fallPxPerTick > 0;

const flappyLesson = lesson(flappy, {
  mode: 'classic',
  preset: 'easy',
  twist: { gap: 190, pipeSeconds: 100, speed: 2.4, gravity: 0.14, jumpHeight: 60 },
  arrange: (state) => Object.assign(state, { pipes: [pipeAt(1, 340, 190), pipeAt(2, 640, 150)], pipesDealt: 2 }),
  moves: [
    flapAt('flap', 0, atTop),
    flapAt('again', 220, atTop),
    flapAt('again', 220, atTop),
    flapAt('again', 180, atTop),
    flapAt('again', 180, ({ score }) => score >= 2),
  ],
});

function gateAt(x: number, gaps: Gap[]): Thing {
  const untouched = { shaved: false, threaded: false, broken: false, done: false };
  return { kind: 'gate', x, width: PILLAR_WIDTH, gaps, motion: 'still', radians: 0, ...untouched };
}

/** Where a flap that is made now, and held, takes the bird by this far on. */
const glidesTo = (state: JourneyState, px: number): number =>
  glideY(state, -state.traits.flapPxPerTick, px / state.traits.speedPxPerTick);

/** A flap and a glide through what is laid out along its way. */
const glide = (
  id: string,
  px: number,
  things: (x: number, y: (px: number) => number) => Thing[],
): Move<JourneyState> => ({
  id,
  arrange: (state) => state.things.push(...things(state.x, (ahead) => glidesTo(state, ahead))),
  ask: () => ({ kind: 'hold', key: 'action' }),
  done: ({ traits }, ticks) => ticks * traits.speedPxPerTick >= px,
});

const hop: Move<JourneyState> = {
  id: 'flap',
  ask: () => ({ kind: 'press', key: 'action' }),
  done: ({ fallPxPerTick }) => fallPxPerTick > 0,
};

const journeyLesson = lesson(journey, {
  mode: 'journey',
  preset: 'easy',
  stage: 'meadow',
  twist: { pay: 100, speed: 2.5, gravity: 0.28, jumpHeight: 60 },
  arrange: (state) => Object.assign(state, { things: [], roostX: 5000 }),
  moves: [
    hop,
    hop,
    glide('glide', 310, (x, y) => [
      ...[110, 140, 170, 200].map((px) => prizeAt('seed', x + px, y(px))),
      prizeAt('ring', x + 260, y(260)),
    ]),
    {
      ...glide('safe', 310, (x, y) => [
        gateAt(x + 240, [
          { y: y(240) - 230, height: 110 },
          { y: y(240), height: 250 },
        ]),
      ]),
      bet: 'safe',
    },
    {
      ...glide('rich', 310, (x, y) => [
        gateAt(x + 240, [
          { y: y(240), height: 110 },
          { y: y(240) + 230, height: 250 },
        ]),
        prizeAt('gold', x + 240, y(240)),
      ]),
      bet: 'rich',
    },
  ],
});

export const lessons = { 'flappy-lesson': flappyLesson, 'journey-lesson': journeyLesson };
