import { IDLE, pointAt, tapAt, type Input } from '../../sim/input';
import { SHIP_MARGIN_PX } from './rules';
import { FIELD, LAIR, ROCK_REACH_PX, type Voyage } from './state';
import { weakSpot } from './tricks';

/** As fast as the quickest hand, so that a demonstration can be followed. */
const RELOAD_TICKS = 7;
const DODGE_TICKS = 38;
const DODGE_PX = ROCK_REACH_PX + 70;

export function bot(state: Voyage): Input {
  const { fight } = state;
  if (state.phase !== 'fight') return IDLE;
  const rock = fight.rocks.find(({ age, flightTicks }) => flightTicks - age < DODGE_TICKS);
  const target = fight.style === 'guard' ? weakSpot(state) : fight;
  if (rock) {
    const nearSide = state.shipX < rock.toX ? -1 : 1;
    const roomPx = nearSide < 0 ? rock.toX : FIELD.width - rock.toX;
    const side = roomPx > SHIP_MARGIN_PX + ROCK_REACH_PX + 10 ? nearSide : -nearSide;
    // The ship follows the aim, so firing goes on only while the monster is on the safe side.
    if ((target.x - rock.toX) * side < DODGE_PX) return pointAt(rock.toX + side * DODGE_PX, LAIR.y);
  }
  if (fight.depth > 0.3) return pointAt(fight.x, LAIR.y);
  return (state.shot.age < RELOAD_TICKS ? pointAt : tapAt)(target.x, target.y);
}
