import { IDLE } from '../../sim/input';
import { FLAWLESS, reach, tapping, type Wish } from '../../sim/person';
import { SHIP_MARGIN_PX } from './rules';
import { FIELD, LAIR, ROCK_REACH_PX, type Voyage, HIT_RADIUS_PX, WEAK_RADIUS_PX } from './state';
import { weakSpot } from './tricks';

/** As fast as the quickest hand, so that a demonstration can be followed. */
const RELOAD_TICKS = 7;
/** A flawless hand leaves a dodge this late. */
const DODGE_TICKS = 38;
const DODGE_PX = ROCK_REACH_PX + 70;

export function bot(state: Voyage, person = FLAWLESS): Wish {
  const { fight } = state;
  if (state.phase !== 'fight') return IDLE;
  const rock = fight.rocks.find(
    ({ age, flightTicks }) => age >= person.reactionTicks && flightTicks - age < DODGE_TICKS + person.reactionTicks,
  );
  const target = fight.style === 'guard' ? weakSpot(state) : fight;
  if (rock) {
    const nearSide = state.shipX < rock.toX ? -1 : 1;
    const roomPx = nearSide < 0 ? rock.toX : FIELD.width - rock.toX;
    const side = roomPx > SHIP_MARGIN_PX + ROCK_REACH_PX + 10 ? nearSide : -nearSide;
    // The ship follows the aim, so firing goes on only while the monster is on the safe side.
    if ((target.x - rock.toX) * side < DODGE_PX)
      return reach({ x: rock.toX + side * DODGE_PX, y: LAIR.y }, 2 * HIT_RADIUS_PX);
  }
  const widthPx = 2 * (fight.style === 'guard' ? WEAK_RADIUS_PX : HIT_RADIUS_PX);
  const aim = reach(target, widthPx, fight.x - fight.last.x, 0);
  // It follows the bubbles, and takes a moment to see what has come up, or what has changed its ways.
  const fires = fight.depth <= 0.3 && person.sees(fight.style) && state.shot.age >= RELOAD_TICKS;
  return fires ? tapping(aim) : aim;
}
