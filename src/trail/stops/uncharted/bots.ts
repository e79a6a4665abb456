import { gunner } from '../../../games/uncharted/odyssey/bot';
import { isDanger, type Odyssey, type Thing } from '../../../games/uncharted/odyssey/state';
import { MOORING, ROCK_REACH_PX, type Voyage } from '../../../games/uncharted/state';
import { IDLE } from '../../../sim/input';
import { FLAWLESS, reach, tapping, type Wish } from '../../../sim/person';
import {
  appleOf,
  appleReachOf,
  CATCH_PX,
  chestsOf,
  flightTicksOf,
  PIE_REACH_PX,
  spotsOn,
  type PieFight,
} from './fights';
import { isFalling } from './passages';

// How a person plays for the goals that the games' own bots know nothing of.

const SHIP_PX_PER_TICK = 7;
const helm = (x: number, widthPx: number): Wish => reach({ x, y: MOORING.y }, widthPx);

export function archer(state: Voyage, person = FLAWLESS): Wish {
  const [apple, next] = [appleOf(state), appleOf(state, 1)];
  if (!apple || !next || !person.sees(state.hits)) return IDLE;
  return tapping(reach(apple, 2 * appleReachOf(state), next.x - apple.x, next.y - apple.y));
}

export function baker(state: PieFight, person = FLAWLESS): Wish {
  const { x, last } = state.fight;
  const spot = spotsOn(state).find(({ isPied }) => !isPied);
  return spot && person.sees('bare') ? tapping(reach(spot, 2 * PIE_REACH_PX, x - last.x)) : IDLE;
}

/** It goes for the first chest that it can still get to, unless a rock is about to land there. */
export function catcher(state: Voyage, person = FLAWLESS): Wish {
  const [{ shipX, fight }, flightTicks] = [state, flightTicksOf(state)];
  const chest = chestsOf(state).find(
    ({ x, age }) =>
      age >= person.reactionTicks && Math.abs(x - shipX) - CATCH_PX < (flightTicks - age) * SHIP_PX_PER_TICK,
  );
  const x = chest?.x ?? shipX;
  const berthPx = ROCK_REACH_PX + 14 + person.aimPx;
  const rock = fight.rocks.find(
    ({ age, toX }) => flightTicks - age < 30 + person.lapseTicks && Math.abs(toX - x) < berthPx,
  );
  if (!rock) return helm(x, 2 * CATCH_PX);
  const side = rock.toX < 70 + berthPx ? 1 : rock.toX > 590 - berthPx ? -1 : Math.sign(shipX - rock.toX) || 1;
  return helm(rock.toX + side * berthPx, 2 * CATCH_PX);
}

/** It makes for the middle of the next volley's gap. */
export function pilot({ fight: { rocks } }: Voyage, person = FLAWLESS): Wish {
  const volley = rocks.filter(({ age }) => age === rocks[0]?.age && age >= person.reactionTicks).map(({ toX }) => toX);
  if (volley.length === 0) return IDLE;
  const xs = volley.toSorted((a, b) => a - b);
  const right = xs.findIndex((x, i) => x - (xs[i - 1] ?? x) > 2 * ROCK_REACH_PX + 1);
  if (right > 0) return helm(((xs[right - 1] ?? 0) + (xs[right] ?? 0)) / 2, 2 * ROCK_REACH_PX);
  const [first = 0, last = 0] = [xs[0], xs.at(-1)];
  return helm(first > 2 * ROCK_REACH_PX ? first - 1.7 * ROCK_REACH_PX : last + 1.7 * ROCK_REACH_PX, 2 * ROCK_REACH_PX);
}

/** It shoots whichever of these has least time left, and takes a bucket before the guns jam. */
const sweeper =
  (isWanted: (thing: Thing) => boolean) =>
  (state: Odyssey, person = FLAWLESS): Wish => {
    const seen = state.things.filter(({ age }) => age >= person.reactionTicks);
    const [urgent] = seen.filter(isWanted).toSorted((a, b) => a.life - a.age - (b.life - b.age));
    const isHot = state.heat + state.tuning.shotHeat / 100 >= 1;
    const target = (isHot || !urgent ? seen.find(({ kind }) => kind === 'bucket') : undefined) ?? urgent;
    return target ? tapping(reach(target, 2 * state.tuning.reachPx, target.vx, target.vy)) : IDLE;
  };

export const juggler = sweeper((chest) => isFalling(chest) && chest.y > 40);
export const defender = sweeper(isDanger);

/** It saves its shots for the open mouth. */
export function duellist(state: Odyssey, person = FLAWLESS): Wish {
  const wish = gunner(state, true, person);
  return state.foe?.stance === 'gape' || state.foe?.stance === 'windup' ? wish : { ...wish, pressed: 0 };
}
