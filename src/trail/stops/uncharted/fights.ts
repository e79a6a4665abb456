import type { Logic } from '../../../games/logic';
import { createFight } from '../../../games/uncharted/fight';
import { nth } from '../../../games/uncharted/lists';
import { logic as uncharted } from '../../../games/uncharted/logic';
import { rollMonsters, type Kind } from '../../../games/uncharted/monsters';
import { FIELD, LAIR, MOORING, ROCK_REACH_PX, type Voyage } from '../../../games/uncharted/state';
import { DIVE_AT_TICK } from '../../../games/uncharted/tricks';
import { Button, isTap, type Input } from '../../../sim/input';
import { cos, distance, lerp, sin, type Point } from '../../../sim/maths';
import { TICKS_PER_SECOND } from '../../../sim/ticks';

// The original's stops all begin in a fight. Each of these adds one rule to the game's.

export const facing =
  (kind: Kind, seed: string) =>
  (state: Voyage): void => {
    state.monsters = rollMonsters(seed, 8, false).map((monster) => ({ ...monster, kind }));
    Object.assign(state, { phase: 'fight', fight: createFight(state.tuning, 0, kind) });
    if (state.expedition) state.shipX = state.lastShipX = LAIR.x;
  };

const holdingFire = (input: Input): Input => ({ ...input, pressed: input.pressed & Button.resumed });

/** Where a press is aimed, if there is one. */
const aimOf = ({ reticle }: Voyage, input: Input): Point | null =>
  isTap(input) ? { x: input.pointerX, y: input.pointerY } : input.pressed & Button.action ? reticle : null;

/** A bit for each spot that has its pie. */
export type PieFight = Voyage & { pied?: number };

const SPOTS = [-1, 0, 1].flatMap((row) =>
  (row ? [-1, 0, 1] : [-1.5, -0.5, 0.5, 1.5]).map((across) => ({ across, row })),
);
const ALL_PIED = 2 ** SPOTS.length - 1;
const WASH_TICKS = 45;
export const PIE_REACH_PX = 34;

export const spotsOn = ({ fight, pied = 0 }: PieFight) =>
  SPOTS.map(({ across, row }, i) => ({
    x: fight.x + across * 58,
    y: fight.y + row * 56,
    isPied: (pied >> i) % 2 === 1,
  }));

/** A pie counts on a spot that has none. Once the monster is covered it shakes them all off. */
export const pies: Logic<PieFight> = {
  ...uncharted,
  step(state, input, emit) {
    const [{ fight, pied = 0 }, aim, spots] = [state, aimOf(state, input), spotsOn(state)];
    const spot = aim && spots.find((each) => !each.isPied && distance(each, aim) <= PIE_REACH_PX);
    uncharted.step(state, holdingFire(input), emit);
    if (pied === ALL_PIED && fight.styleTicks > WASH_TICKS) {
      state.pied = 0;
      for (const { x, y } of spots) emit({ type: 'shaken', x, y });
    }
    if (!aim || state.outcome) return;
    state.shot = { ...aim, age: 0 };
    if (!spot) return emit({ type: 'wasted', ...aim });
    Object.assign(state, { pied: pied + 2 ** spots.indexOf(spot), hits: state.hits + 1 });
    fight.styleTicks = 0;
    emit({ type: 'pie', x: spot.x, y: spot.y, value: state.hits });
  },
};

const HITS_TO_HIDE = 4;

/** It cannot be beaten, and dives whenever it has been found. */
export const hideAndSeek: Logic<Voyage> = {
  ...uncharted,
  step(state, input, emit) {
    const { fight } = state;
    uncharted.step(state, input, emit);
    if (fight.health > fight.fullHealth - HITS_TO_HIDE) return;
    fight.health = fight.fullHealth;
    if (fight.depth === 0) fight.styleTicks = DIVE_AT_TICK - 1;
  },
};

const APPLE_ORBIT_PX = 142;
const NEXT_APPLE_TICKS = 16;

/** Each is smaller than the last. */
export const appleReachOf = ({ hits }: Voyage): number => Math.max(16, 56 - 1.1 * hits);

/** Each apple is juggled from side to side over the monster's head, faster than the last. */
export function appleOf({ fight, hits, tuning }: Voyage, laterTicks = 0): Point | null {
  if (hits > 0 && fight.styleTicks < NEXT_APPLE_TICKS) return null;
  const radians = 1.75 * sin(hits * 2.4 + ((fight.styleTicks + laterTicks) * tuning.firstSway * (1 + hits / 16)) / 130);
  return { x: fight.x + APPLE_ORBIT_PX * sin(radians), y: fight.y - APPLE_ORBIT_PX * cos(radians) };
}

/** Only an apple counts as a hit. With a `hitPush` of −1, the monster strikes back at any shot of its own. */
export const apples: Logic<Voyage> = {
  ...uncharted,
  step(state, input, emit) {
    const [{ fight, hits }, apple, aim] = [state, appleOf(state), aimOf(state, input)];
    const isHit = !state.outcome && aim && apple && distance(aim, apple) <= appleReachOf(state);
    // A short sway keeps the apple within an upright screen.
    fight.swayRadians = 0.3 * sin(fight.ticks / 60);
    uncharted.step(state, isHit ? holdingFire(input) : input, emit);
    Object.assign(state, { hits: hits + (isHit ? 1 : 0) });
    fight.health = fight.fullHealth;
    if (!isHit) return;
    state.shot = { ...apple, age: 0 };
    fight.styleTicks = 0;
    emit({ type: 'apple', ...apple, value: hits });
  },
};

export const flightTicksOf = ({ tuning }: Voyage): number => Math.round(tuning.rockSeconds * TICKS_PER_SECOND);

/** Throws that come ever faster, each at a place on the ship's line. They are timed in flights, and so suit the preset. */
function throwsOf(
  count: number,
  quickening: number,
  firstGap: number,
  lastGap: number,
  turn: number,
): { due: number; x: number }[] {
  let due = 0.1 - firstGap;
  return Array.from({ length: count }, (_, i) => ({
    due: (due += lerp(firstGap, lastGap, Math.min(1, i / quickening))),
    x: Math.round(LAIR.x + 215 * sin(0.6 + i * turn + (i * i) / 170)),
  }));
}

const CHESTS = throwsOf(110, 30, 0.75, 0.24, 0.9);
export const CATCH_PX = 52;

/** The chests in the air, with how long each has flown. */
export function chestsOf(state: Voyage): { x: number; age: number }[] {
  const flightTicks = flightTicksOf(state);
  return CHESTS.map(({ due, x }) => ({ x, age: state.fight.ticks - Math.round(due * flightTicks) })).filter(
    ({ age }) => age >= 0 && age <= flightTicks,
  );
}

/** The guns are silent, and the monster throws its treasure as well as its rocks. */
export const treasureToss: Logic<Voyage> = {
  ...uncharted,
  step(state, input, emit) {
    uncharted.step(state, holdingFire(input), emit);
    for (const { x, age } of state.outcome ? [] : chestsOf(state))
      if (age === flightTicksOf(state))
        emit({ type: Math.abs(x - state.shipX) <= CATCH_PX ? 'caught' : 'dodged', x, y: MOORING.y - 30 });
  },
};

const VOLLEYS = throwsOf(60, 30, 1.4, 0.7, 1.3);

/** Rocks fall all along the ship's line, but for one gap that is narrower each time. */
export const rockStorm: Logic<Voyage> = {
  ...uncharted,
  step(state, input, emit) {
    const [{ fight }, flightTicks] = [state, flightTicksOf(state)];
    // It never gets as far as a throw of its own.
    fight.styleTicks = 0;
    uncharted.step(state, holdingFire(input), emit);
    const index = VOLLEYS.findIndex(({ due }) => Math.round(due * flightTicks) === fight.ticks);
    if (index < 0 || state.outcome) return;
    const [gapX, roomPx] = [nth(VOLLEYS, index).x, Math.max(4, 76 - 2.8 * index)];
    const from = { x: fight.x + 105, y: fight.y - 60 };
    for (const side of [-1, 1])
      for (
        let toX = gapX + side * (roomPx + ROCK_REACH_PX);
        toX > 0 && toX < FIELD.width;
        toX += side * 2 * ROCK_REACH_PX
      )
        fight.rocks.push({ from, toX, age: 0, flightTicks });
    emit({ type: 'throw', ...from });
  },
};
