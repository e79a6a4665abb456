import { launchSquad } from '../../../games/vertical-shooter/armada/enemies';
import { logic as armada } from '../../../games/vertical-shooter/armada/logic';
import { FULL_CHARGE, type ArmadaState } from '../../../games/vertical-shooter/armada/state';
import { logic as shooter } from '../../../games/vertical-shooter/logic';
import { SHIP_Y, type ShooterState } from '../../../games/vertical-shooter/state';
import { pointAt } from '../../../sim/input';
import { lesson, type Ask, type Move } from '../../lesson';
import { holdSquads, shoot } from './sorties';
import { emptySky, flying, send } from './waves';

const flyTo =
  (x: number, y: number, nearPx = 44) =>
  ({ ship }: ShooterState | ArmadaState): Ask => ({
    kind: 'steer',
    from: { x: ship.x, y: ship.y },
    at: { x, y },
    nearPx,
  });

/** A finger that is still down from steering fires too, as it does in the game. */
const fireFrom = (x: number): Move<ShooterState> => ({
  id: 'fire',
  ask: () => ({ kind: 'hold', key: 'action' }),
  // The ship may have strayed while the game waited.
  auto: () => pointAt(x, SHIP_Y),
  done: (state) => flying(state).length === 0,
});

const shooterLesson = lesson(shooter, {
  mode: 'waves',
  preset: 'easy',
  arrange: (state) => emptySky(state, 1),
  steered: ['ship'],
  moves: [
    {
      id: 'under',
      arrange: (state) => [150, 210, 270].forEach((y) => send(state, 'drone', { x: 620, y })),
      ask: flyTo(620, SHIP_Y),
      done: (_, ticks) => ticks > 8,
    },
    fireFrom(620),
    {
      id: 'dodge',
      arrange({ shots }) {
        for (const y of [10, 50, 90]) shots.push({ x: 620, y, vx: 0, vy: 6, by: 'aimer' });
      },
      due: ({ shots }) => shots.some(({ y }) => y > 370),
      ask: flyTo(450, SHIP_Y),
      done: ({ shots }) => shots.length === 0,
    },
    {
      id: 'gift',
      arrange: ({ pickUps }) => pickUps.push({ x: 280, y: 260, gift: 'spread' }),
      due: ({ pickUps }) => pickUps.some(({ y }) => y > 390),
      ask: flyTo(280, SHIP_Y),
      done: ({ weapon }) => weapon !== null,
    },
    {
      ...fireFrom(280),
      // Along the three ways that its shots go.
      arrange(state) {
        for (const y of [110, 170, 230, 290])
          for (const way of [-1, 0, 1]) send(state, 'drone', { x: 280 + way * (8 + 0.2 * (474 - y)), y });
      },
    },
  ],
});

/** A ship comes down and waits, to be shot from this height. */
const hunt = (bet: 'safe' | 'rich', x: number, fromY: number): Move<ArmadaState> => ({
  id: bet,
  arrange(state) {
    state.multiplier = 1;
    launchSquad(state, { kind: 'drone', flight: 'post', count: 1, x, side: 1 });
    // The lesson opens on its first move, so that ship is already there.
    if (state.tick === 0) for (const enemy of state.enemies) Object.assign(enemy, { age: 60, y: 160 });
  },
  due: ({ enemies }) => enemies.every(({ age }) => age > 50),
  ask: flyTo(x, fromY),
  done: ({ enemies, salvage }, ticks) => enemies.length === 0 && (salvage.length === 0 || ticks > 80),
  bet,
});

const armadaLesson = lesson(armada, {
  mode: 'armada',
  preset: 'easy',
  stage: 'homeOrbit',
  twist: { fireRate: 0, pay: 100, goldRing: 120 },
  arrange: holdSquads,
  steered: ['ship'],
  moves: [
    hunt('safe', 100, 520),
    {
      id: 'brush',
      arrange(state) {
        for (let i = 0; i < 13; i++) shoot(state, { x: 270, y: 260 - i * 20 }, 0, 4);
      },
      ask: flyTo(240, 440),
      done: ({ charge }) => charge >= FULL_CHARGE,
    },
    {
      id: 'nova',
      arrange(state) {
        for (let i = 0; i < 27; i++) shoot(state, { x: 40 + (i % 9) * 50, y: 50 * Math.floor(i / 9) }, 0, 5);
      },
      due: ({ shots }) => shots.some(({ x, y }) => x === 40 && y > 320),
      ask: () => ({ kind: 'press', key: 'action' }),
      done: ({ nova, salvage }, ticks) => !nova && (salvage.length === 0 || ticks > 90),
    },
    hunt('rich', 380, 260),
  ],
});

export const lessons = { 'shooter-lesson': shooterLesson, 'armada-lesson': armadaLesson };
