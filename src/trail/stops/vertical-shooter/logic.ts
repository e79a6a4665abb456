import { pilot } from '../../../games/vertical-shooter/armada/bot';
import { logic as armada } from '../../../games/vertical-shooter/armada/logic';
import { MIDDLE_X, type ArmadaState } from '../../../games/vertical-shooter/armada/state';
import { logic as shooter } from '../../../games/vertical-shooter/logic';
import { SHIP_Y, type ShooterState } from '../../../games/vertical-shooter/state';
import { Button } from '../../../sim/input';
import { distance, type Point } from '../../../sim/maths';
import { FLAWLESS, reach, type Person, type Wish } from '../../../sim/person';
import { challenge } from '../../challenge';
import type { StopId } from '../../walk';
import { lessons } from './lessons';
import * as sorties from './sorties';
import * as waves from './waves';

const KILLS = { stat: 'kills' };
const firing = (wish: Wish): Wish => ({ ...wish, held: Button.action });

/** With the trigger held, and an eye only for what is lowest. */
function lowestFirst(state: ShooterState, person = FLAWLESS): Wish {
  const seen = waves.flying(state).filter((enemy) => person.sees(enemy) && enemy.y < SHIP_Y - 70);
  const enemies = seen.toSorted((a, b) => b.y + 20 * b.vy - a.y - 20 * a.vy).slice(0, 1);
  return firing(shooter.bot({ ...state, enemies }, { ...person, sees: () => true }));
}

const nearest = <T extends Point>({ ship }: ArmadaState, things: readonly T[]): T | undefined =>
  things.toSorted((a, b) => distance(ship, a) - distance(ship, b))[0];

/** Against a boss, from well below it. */
const wary = (state: ArmadaState, person?: Person): Wish => pilot(state, 'none', person);

const WAITING: Point = { x: MIDDLE_X, y: 480 };

/** Beside the next firework, and as near to it as this person's aim allows. */
function skirt(state: ArmadaState, person = FLAWLESS): Wish {
  const { shots, ship } = state;
  const next = shots.find(({ firedAt }) => shots.some((spark) => spark.firedAt === firedAt && spark.y < ship.y));
  const xs = shots.flatMap(({ x, firedAt }) => (firedAt === next?.firedAt ? x : []));
  if (!next) return pilot(state, 'some', person, WAITING);
  const [left, right, berthPx] = [Math.min(...xs), Math.max(...xs), 30 + 1.5 * person.aimPx];
  const fits = { left: left > 110, right: right < 2 * MIDDLE_X - 110 };
  const x = (fits.left && fits.right ? 2 * ship.x < left + right : fits.left) ? left - berthPx : right + berthPx;
  return pilot(state, 'some', person, { x, y: WAITING.y });
}

const SERPENT_CUT = {
  read: ({ bosses, formations: [serpent] }: ArmadaState) =>
    bosses ? sorties.SERPENT_PARTS : serpent ? serpent.count - serpent.left : 0,
};

/** The last counts as the game is won, so that its victory plays. */
const BOSSES_DOWN = {
  read: ({ bosses, outcome }: ArmadaState) => (outcome ? bosses : Math.min(bosses, sorties.PARADE.length - 0.01)),
};

export const stops = {
  ...lessons,

  'cow-rescue': challenge(shooter, {
    mode: 'waves',
    twist: { startShotSpeed: 2.6 },
    ramp: { startShotSpeed: 6.5 },
    arrange: (state) => waves.emptySky(state, 1),
    direct: waves.rustleCows,
    goal: { kind: 'gather', of: { cues: ['pickUp'] }, stars: [13, 31, 40], seconds: 35 },
    gentle: { stars: [12, 20, 32], twist: { startShotSpeed: 1.8 }, ramp: { startShotSpeed: 2.8 }, seconds: 45 },
    easy: { stars: [14, 25, 37], twist: { startShotSpeed: 2.2 }, ramp: { startShotSpeed: 4.2 }, seconds: 40 },
    hard: { stars: [15, 32, 43], twist: { startShotSpeed: 4.5 }, ramp: { startShotSpeed: 8 } },
  }),

  'beach-ball': challenge(shooter, {
    mode: 'waves',
    twist: { lives: 3, startShotSpeed: 2.3 },
    ramp: { startShotSpeed: 4.2 },
    arrange(state) {
      waves.emptySky(state, 6);
      waves.serveBall(state);
    },
    direct: waves.bounceBalls,
    bot: lowestFirst,
    goal: { kind: 'gather', of: { cues: ['dent'] }, stars: [20, 51, 73], seconds: 35 },
    gentle: { stars: [23, 45, 85], twist: { startShotSpeed: 1.4 }, ramp: { startShotSpeed: 2 }, seconds: 45 },
    easy: { stars: [20, 50, 85], twist: { startShotSpeed: 2 }, ramp: { startShotSpeed: 3 }, seconds: 40 },
    hard: { stars: [15, 42, 60], twist: { startShotSpeed: 3.2 }, ramp: { startShotSpeed: 5.5 } },
  }),

  dodgems: challenge(armada, {
    mode: 'armada',
    stage: 'lanes',
    held: { ram: 2 },
    twist: { hull: 3, fireRate: 60, shotSpeed: 3 },
    ramp: { fireRate: 160 },
    arrange: sorties.holdSquads,
    direct: sorties.driveDodgems,
    bot: (state, person) => pilot({ ...state, ramReadyAt: 0 }, 'all', person),
    goal: { kind: 'gather', of: { cues: ['ram'] }, stars: [55, 152, 181], seconds: 30 },
    gentle: { stars: [52, 100, 190], twist: { fireRate: 40, shotSpeed: 1.8 }, ramp: { fireRate: 60 }, seconds: 40 },
    easy: { stars: [55, 125, 200], twist: { shotSpeed: 2.4 }, ramp: { fireRate: 100 }, seconds: 35 },
    hard: { stars: [45, 144, 178], twist: { fireRate: 130, shotSpeed: 4 }, ramp: { fireRate: 260 } },
  }),

  'pier-guard': challenge(shooter, {
    mode: 'waves',
    twist: { lives: 5, startShotSpeed: 2 },
    ramp: { startShotSpeed: 10 },
    arrange: (state) => waves.emptySky(state, 1),
    direct: waves.rainMeteors,
    bot: lowestFirst,
    goal: { kind: 'gather', of: KILLS, stars: [20, 53, 115], seconds: 45 },
    gentle: { stars: [25, 42, 57], twist: { startShotSpeed: 1.5 }, ramp: { startShotSpeed: 3.4 } },
    easy: { stars: [26, 52, 80], twist: { startShotSpeed: 1.8 }, ramp: { startShotSpeed: 6 } },
    hard: { stars: [20, 60, 108], twist: { startShotSpeed: 3.6 }, ramp: { startShotSpeed: 11 } },
  }),

  'gem-mine': challenge(armada, {
    mode: 'armada',
    stage: 'belt',
    held: { blades: 5 },
    twist: { hull: 3, armour: 15, shotSpeed: 1.4 },
    ramp: { shotSpeed: 4 },
    arrange: sorties.openMine,
    direct: sorties.digMine,
    bot(state, person = FLAWLESS) {
      const gems = state.enemies.filter(
        (gem) => gem.kind === 'courier' && gem.y > 100 && gem.y < 720 && person.sees(gem),
      );
      const solid = state.enemies.filter(({ kind }) => kind !== 'rock');
      const gem = nearest(state, gems);
      return pilot({ ...state, enemies: solid }, 'some', person, gem ? { x: gem.x, y: gem.y + 64 } : WAITING);
    },
    goal: { kind: 'gather', of: { cues: ['kill-courier'] }, stars: [12, 23, 26], seconds: 35 },
    gentle: { stars: [18, 22, 27], twist: { hull: 7, shotSpeed: 1 }, ramp: { shotSpeed: 1.8 }, seconds: 45 },
    easy: { stars: [12, 20, 27], twist: { hull: 4, shotSpeed: 1.2 }, ramp: { shotSpeed: 3 }, seconds: 40 },
    hard: { stars: [10, 19, 24], twist: { shotSpeed: 2.4 }, ramp: { shotSpeed: 5.4 } },
  }),

  'sky-serpent': challenge(armada, {
    mode: 'armada',
    stage: 'serpent',
    held: { lance: 1 },
    twist: { hull: 4, armour: 20, hardening: 0, fireRate: 35, shotSpeed: 3.2 },
    arrange: sorties.growSerpent,
    direct: sorties.healSerpent,
    bot: wary,
    goal: {
      kind: 'reach',
      of: SERPENT_CUT,
      count: sorties.SERPENT_PARTS,
      cost: 'seconds',
      stars: [45, 23, 20],
      seconds: 60,
    },
    gentle: { stars: [59, 32, 18], twist: { hull: 6, armour: 13, fireRate: 12, shotSpeed: 1.9 } },
    easy: { stars: [55, 27, 18], twist: { hull: 5, armour: 16, fireRate: 22, shotSpeed: 2.5 } },
    hard: { stars: [50, 28, 22], twist: { armour: 22, fireRate: 70, shotSpeed: 4 } },
  }),

  'sky-doors': challenge(shooter, {
    mode: 'waves',
    twist: { lives: 3, startShotSpeed: 2.2 },
    ramp: { startShotSpeed: 9 },
    arrange(state, difficulty) {
      waves.emptySky(state, 11);
      waves.buildWalls(state, difficulty);
    },
    direct: waves.buildWalls,
    bot: (state) => firing(reach({ x: waves.nextDoorX(state) ?? state.ship.x, y: SHIP_Y }, 90)),
    goal: { kind: 'gather', of: KILLS, stars: [19, 44, 70], seconds: 45 },
    gentle: { stars: [8, 16, 25], twist: { lives: 4, startShotSpeed: 1.3 }, ramp: { startShotSpeed: 3 } },
    easy: { stars: [10, 30, 49], twist: { startShotSpeed: 1.9 }, ramp: { startShotSpeed: 6 } },
    hard: { stars: [12, 45, 80], twist: { startShotSpeed: 3.2 }, ramp: { startShotSpeed: 10 } },
  }),

  'firework-flight': challenge(armada, {
    mode: 'armada',
    stage: 'darkStar',
    held: { vanes: 2 },
    twist: { hull: 2, goldRing: 76, shotSpeed: 2 },
    ramp: { shotSpeed: 4.4 },
    arrange: sorties.widenGraze,
    direct: sorties.letOffFireworks,
    bot: skirt,
    // With nothing to aim at, a hand is steadier.
    botAimScale: 1,
    goal: { kind: 'gather', of: { stat: 'grazes' }, stars: [95, 155, 181], seconds: 35 },
    gentle: { stars: [100, 150, 200], twist: { goldRing: 125, shotSpeed: 1.4 }, ramp: { shotSpeed: 1.9 }, seconds: 45 },
    easy: { stars: [110, 160, 200], twist: { goldRing: 100, shotSpeed: 1.7 }, ramp: { shotSpeed: 3 }, seconds: 40 },
    hard: { stars: [70, 140, 180], twist: { goldRing: 70, shotSpeed: 3 }, ramp: { shotSpeed: 5.4 } },
  }),

  'air-show': challenge(shooter, {
    mode: 'waves',
    twist: { lives: 2, startFire: 4, lateFire: 4, startShotSpeed: 4, lateShotSpeed: 4 },
    ramp: { startFire: 16, lateFire: 16 },
    arrange: (state) => waves.emptySky(state, 6),
    direct: waves.flyPictures,
    goal: { kind: 'gather', of: KILLS, stars: [118, 138, 145], seconds: 40 },
    gentle: {
      stars: [54, 90, 135],
      twist: { lives: 2, startFire: 1.6, lateFire: 1.6, startShotSpeed: 2.2, lateShotSpeed: 2.2 },
      ramp: { startFire: 3, lateFire: 3 },
    },
    easy: {
      stars: [62, 115, 152],
      twist: { lives: 3, startFire: 1.6, lateFire: 1.6, startShotSpeed: 3, lateShotSpeed: 3 },
      ramp: { startFire: 7, lateFire: 7 },
    },
    hard: {
      stars: [45, 100, 138],
      twist: { startFire: 7, lateFire: 7, startShotSpeed: 5, lateShotSpeed: 5 },
      ramp: { startFire: 20, lateFire: 20 },
    },
  }),

  'boss-parade': challenge(armada, {
    mode: 'armada',
    stage: sorties.PARADE[0].stage,
    held: sorties.PARADE[0].gains,
    twist: { hull: 12, sting: 1, armour: 34, hardening: 10, fireRate: 305, shotSpeed: 3.8 },
    arrange: sorties.openParade,
    direct: sorties.leadParade,
    bot: wary,
    goal: {
      kind: 'reach',
      of: BOSSES_DOWN,
      count: sorties.PARADE.length,
      cost: { cues: ['hit'] },
      stars: [5, 2, 0],
      seconds: 60,
    },
    gentle: { stars: [6, 3, 1], twist: { armour: 24, fireRate: 45, shotSpeed: 1.9 } },
    easy: { stars: [6, 2, 0], twist: { armour: 28, fireRate: 120, shotSpeed: 2.7 } },
    hard: { stars: [7, 3, 0], twist: { fireRate: 340, shotSpeed: 4.3 } },
  }),
} satisfies Record<StopId<'vertical-shooter'>, unknown>;
