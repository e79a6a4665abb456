import { launchSquad } from '../../../games/vertical-shooter/armada/enemies';
import type { Flight } from '../../../games/vertical-shooter/armada/fleet';
import { placeOf } from '../../../games/vertical-shooter/armada/flights';
import { logic as armada } from '../../../games/vertical-shooter/armada/logic';
import { MIDDLE_X, type ArmadaState } from '../../../games/vertical-shooter/armada/state';
import { between, cos, sin, TAU, type Point } from '../../../sim/maths';
import type { Emit } from '../../../sim/rules';
import type { Difficulty } from '../../../sim/tuning';

// What Armada's stops send in place of its stages.

/** The lull at the stage's start never ends, so that none of its own squads comes. */
export function holdSquads(state: ArmadaState): void {
  state.stageTicks = -99_999;
}

export function shoot({ shots, tick }: ArmadaState, { x, y }: Point, vx: number, vy: number, aimed = false): void {
  shots.push({ x, y, vx, vy, by: 'drone', aimed, firedAt: tick, grazed: false });
}

/** A place across the field that never falls into a pattern. */
const spreadX = (turn: number, marginPx: number): number =>
  marginPx + ((0.15 + turn * 0.618) % 1) * 2 * (MIDDLE_X - marginPx);

const DODGEM_FLIGHTS: readonly Flight[] = ['snake', 'swoop', 'post', 'wheel', 'cross', 'vee'];

/** No gun, and a ram that is always ready but is no shelter. The next squad comes as soon as the sky thins. */
export function driveDodgems(state: ArmadaState): void {
  Object.assign(state, { bolts: [], ramReadyAt: 0, charge: 0 });
  if (state.enemies.length > 5) return;
  const turn = Math.floor(state.nextId / 6);
  const flight = DODGEM_FLIGHTS[turn % DODGEM_FLIGHTS.length] ?? 'vee';
  launchSquad(state, {
    kind: turn % 2 ? 'aimer' : 'drone',
    flight,
    count: 5,
    x: spreadX(turn, 150),
    side: turn % 2 ? 1 : -1,
  });
}

/** It takes a moment to saw one free, so that passing by will not do. */
const GEM_HEALTH = 20;
const SEAM = { rocks: 7, rowPx: 62, pxPerAge: 1.4 };

/** A row of rock that has already come this far. It may hold a gem, which is a courier to the rules, or a mine that no saw cuts. */
function laySeam(state: ArmadaState, age: number): void {
  const row = Math.round(state.nextId / (SEAM.rocks + 1));
  launchSquad(state, { kind: 'rock', flight: 'pulse', count: SEAM.rocks, x: MIDDLE_X, side: 1 });
  const gemSlot = Math.floor(((0.1 + row * 0.382) % 1) * SEAM.rocks);
  const bombSlot = row % 4 ? -1 : (gemSlot + 2 + (row % 3)) % SEAM.rocks;
  for (const rock of state.enemies.slice(-SEAM.rocks)) {
    Object.assign(rock, { age, y: rock.y + age * SEAM.pxPerAge });
    if (rock.slot === gemSlot && row % 2)
      Object.assign(rock, { kind: 'courier', health: GEM_HEALTH, fullHealth: GEM_HEALTH });
    if (rock.slot === bombSlot) Object.assign(rock, { kind: 'mine', health: 9999, fullHealth: 1 });
  }
}

export function openMine(state: ArmadaState): void {
  holdSquads(state);
  for (let row = 7; row >= 0; row--) laySeam(state, (row * SEAM.rowPx) / SEAM.pxPerAge);
}

/** Only the saws dig. The rock comes down at the speed of shots, of which there are none. */
export function digMine(state: ArmadaState): void {
  Object.assign(state, { bolts: [], salvage: [] });
  for (const rock of state.enemies) rock.age += state.tuning.shotSpeed / SEAM.pxPerAge - 1;
  if (state.enemies.every(({ age }) => age * SEAM.pxPerAge >= SEAM.rowPx)) laySeam(state, 0);
}

export const SERPENT_PARTS = 15;

/** It is already on the field, as far as its tail. The segments that it has grown would have had the head's gun. */
export function growSerpent(state: ArmadaState): void {
  for (const squad of state.squads.splice(0).slice(0, 1)) {
    const serpent = { ...squad, count: SERPENT_PARTS };
    launchSquad(state, serpent);
    for (const part of state.enemies) {
      Object.assign(part, { age: 460, gun: part.slot > 0 ? 'drop' : part.gun, reload: 40 + 9 * part.slot });
      Object.assign(part, placeOf(state, serpent, part));
    }
  }
}

/** Only the tail can be hurt at all. */
export function healSerpent({ enemies }: ArmadaState): void {
  for (const part of enemies.slice(0, -1)) part.health = part.fullHealth;
}

const STAR_CORNERS = Array.from({ length: 11 }, (_, i) => {
  const reach = i % 2 ? 0.45 : 1.1;
  return { x: reach * sin((i * TAU) / 10), y: -reach * cos((i * TAU) / 10) };
});

/** Where a spark flies, by how far round the firework it is: a heart, a star and a ring. */
const FIREWORKS: readonly ((share: number) => Point)[] = [
  (share) => {
    const [turn, across] = [share * TAU, sin(share * TAU)];
    return {
      x: across * across * across,
      y: (5 * cos(2 * turn) + 2 * cos(3 * turn) + cos(4 * turn) - 13 * cos(turn)) / 16,
    };
  },
  (share) => {
    const [from = STAR_CORNERS[0] as Point, to = from] = STAR_CORNERS.slice(Math.floor(share * 10));
    return between(from, to, (share * 10) % 1);
  },
  (share) => ({ x: sin(share * TAU), y: cos(share * TAU) }),
];
const SPARKS = 20;
const FIREWORK_TICKS = { gentle: 180, easy: 120, normal: 80, hard: 64 };

/** A spark counts as it comes inside the ship's dotted ring. */
export function widenGraze(state: ArmadaState): void {
  holdSquads(state);
  state.traits.grazePx = state.tuning.goldRing;
}

/** They open high up and drift down as they grow. There is no gun and no nova, only the sparks. */
export function letOffFireworks(state: ArmadaState, difficulty: Difficulty, emit: Emit): void {
  Object.assign(state, { bolts: [], charge: 0 });
  const turn = state.tick / FIREWORK_TICKS[difficulty];
  if (!Number.isInteger(turn)) return;
  const [at, speed] = [{ x: spreadX(turn, 140), y: 70 }, state.tuning.shotSpeed];
  for (let i = 0; i < SPARKS; i++) {
    const { x, y } = FIREWORKS[turn % FIREWORKS.length]?.(i / SPARKS) ?? at;
    shoot(state, { x: at.x + x * 24, y: at.y + y * 24 }, x * speed * 0.13, (1 + y * 0.13) * speed, turn % 2 === 0);
  }
  emit({ type: 'firework', ...at });
}

/** Each boss in turn, with the parts that the ship gains to meet it. */
export const PARADE = [
  { stage: 'picket', gains: { wings: 1, lance: 2 } },
  { stage: 'crusher', gains: { wingmen: 1, wings: 2 } },
  { stage: 'emberMoth', gains: { seekers: 2 } },
  { stage: 'trident', gains: { wingmen: 2, sunbeam: 1 } },
  { stage: 'leviathan', gains: { twin: 1, broadside: 1 } },
] as const;

/** Long enough to see a boss blow up and its gold come in. */
const PARADE_GAP_TICKS = 45;

/** A garland of shots hangs still before each boss, so that the way to it cannot be blundered through. */
function hangGarland(state: ArmadaState): void {
  for (let i = -6; i <= 6; i++) shoot(state, { x: MIDDLE_X + i * 37, y: 420 - 2.5 * i * i }, 0, 0, i % 2 === 0);
}

/** From the middle, a ship that nobody flew would have every boss in its sights. */
export function openParade(state: ArmadaState): void {
  Object.assign(state.ship, { x: 44, aimX: 44, y: 700, aimY: 700 });
  hangGarland(state);
}

export function leadParade(state: ArmadaState, _: Difficulty, emit: Emit): void {
  const next = PARADE[state.bosses];
  // A ship that carries so much is a larger mark.
  state.traits.radius = 11;
  // Only the last has an escort.
  if (state.bosses < PARADE.length - 1) state.squads = state.squads.filter(({ flight }) => flight === 'boss');
  if (!next || state.clearTicks < PARADE_GAP_TICKS) return;
  armada.enter?.(state, next.stage, next.gains);
  hangGarland(state);
  // No lull before it: the hand has not left the ship.
  state.stageTicks = 50;
  emit({ type: 'boss', x: state.ship.x, y: state.ship.y });
  emit({ type: 'firework', x: state.ship.x, y: state.ship.y });
}
