import { logic as uncharted } from '../../../games/uncharted/logic';
import { mouthOf, NERVE, take } from '../../../games/uncharted/odyssey/foe';
import { logic as odyssey } from '../../../games/uncharted/odyssey/logic';
import { LAIR as DEN, SHIP, type Odyssey, type Stance } from '../../../games/uncharted/odyssey/state';
import { launch } from '../../../games/uncharted/odyssey/things';
import { LAIR, MOORING, type Voyage } from '../../../games/uncharted/state';
import type { Point } from '../../../sim/maths';
import { lesson, type Ask, type Move } from '../../lesson';
import { facing } from './fights';
import { meeting } from './passages';

const tap = (at: Point, sights: Point): Ask => ({
  kind: 'tap',
  key: 'action',
  at: { x: Math.round(at.x), y: Math.round(at.y) },
  sights: { x: sights.x, y: sights.y },
});

const shoot = (restTicks: number): Move<Voyage> => ({
  id: 'shoot',
  ask: ({ fight, reticle }) => tap(fight, reticle),
  done: (_, ticks) => ticks > restTicks,
});

const dodge: Move<Voyage> = {
  id: 'dodge',
  arrange: ({ fight, shipX }) =>
    fight.rocks.push({ from: { x: fight.x, y: fight.y - 60 }, toX: shipX, age: 0, flightTicks: 90 }),
  due: ({ fight }) => fight.rocks.some(({ age }) => age > 60),
  ask({ fight: { rocks }, shipX }) {
    const toX = rocks[0]?.toX ?? shipX;
    const at = { x: Math.round(toX + (toX > LAIR.x ? -200 : 200)), y: MOORING.y - 20 };
    return { kind: 'steer', from: { x: shipX, y: at.y }, at, nearPx: 60 };
  },
  done: (_, ticks) => ticks > 50,
};

const unchartedLesson = lesson(uncharted, {
  mode: 'expedition',
  preset: 'easy',
  twist: { firstHealth: 4, firstSway: 3, firstRate: 0.25, hitPush: 0.2 },
  arrange: facing('brawler', 'lesson'),
  steered: ['reticle', 'lastReticle', 'shipX', 'lastShipX'],
  moves: [shoot(45), shoot(75), shoot(20), dodge, shoot(110)],
});

/** Longer than any lesson, so that the monster does only what it is told. */
const IDLE_TICKS = 9999;

const stand =
  (stance: Stance, ticks: number) =>
  ({ foe }: Odyssey): void => {
    if (foe) take(Object.assign(foe, { nerve: NERVE }), stance, ticks);
  };

const atBrow = (id: string, restTicks: number): Move<Odyssey> => ({
  id,
  ask: ({ foe, sight }) => tap({ x: (foe ?? DEN).x, y: DEN.y - 20 }, sight),
  done: (_, ticks) => ticks > restTicks,
});

const atThing = (id: string, ageTicks: number, arrange: (state: Odyssey) => void): Move<Odyssey> => ({
  id,
  arrange,
  due: ({ things }) => things.some(({ age }) => age > ageTicks),
  ask: ({ things: [thing], sight }) => tap(thing ?? SHIP, sight),
  done: (_, ticks) => ticks > 30,
});

const BUCKET = { x: SHIP.x - 150, y: SHIP.y - 90 };

const odysseyLesson = lesson(odyssey, {
  mode: 'odyssey',
  preset: 'easy',
  seed: 'parade',
  stage: 'spice',
  twist: { deck: 0, bounty: 250, shotHeat: 30 },
  arrange: meeting('biter'),
  steered: ['sight'],
  moves: [
    { ...atBrow('shoot', 24), arrange: stand('rest', IDLE_TICKS) },
    atThing('rock', 50, (state) => launch(state, 'rock', { x: 400, y: 260 }, SHIP, 110, 110)),
    atThing('bucket', 12, (state) => {
      state.heat = 1;
      launch(state, 'bucket', BUCKET, BUCKET, 99, 0);
    }),
    { ...atBrow('safe', 8), arrange: stand('windup', 80), due: ({ foe }) => (foe?.age ?? 0) > 28, bet: 'safe' },
    { ...atBrow('again', 36), bet: 'safe' },
    {
      id: 'rich',
      arrange: stand('windup', 90),
      due: ({ foe }) => foe?.stance === 'gape',
      ask: ({ foe, sight }) => tap(mouthOf(foe ?? DEN), sight),
      done: (_, ticks) => ticks > 45,
      bet: 'rich',
    },
  ],
});

export const lessons = { 'uncharted-lesson': unchartedLesson, 'odyssey-lesson': odysseyLesson };
