import { Button, isTap, type Input } from '../../sim/input';
import { distance, type Point } from '../../sim/maths';
import type { Emit } from '../../sim/rules';
import { TICKS_PER_SECOND } from '../../sim/ticks';
import type { Tuning } from '../../sim/tuning';
import type { Kind } from './monsters';
import {
  HELM_Y,
  HIT_RADIUS_PX,
  HIT_TICKS,
  HURT_TICKS,
  LAIR,
  monsterOf,
  MOORING,
  ROCK_REACH_PX,
  WEAK_RADIUS_PX,
  type Fight,
  type Style,
  type Voyage,
  type VoyageCue,
} from './state';
import { isUnder, moveMonster, styleOf, weakSpot } from './tricks';
import { atLevel, type Knob } from './tuning';

/** A monster with a trick is harder to hit, so its bar fills at this share of the rate. */
const PACE: Record<Style, number> = { brawler: 1, thrower: 0.75, diver: 0.9, guard: 0.6, fury: 0.85 };

export function createFight(tuning: Tuning<Knob>, level: number, kind: Kind): Fight {
  const health =
    kind === 'monarch' ? tuning.monarchHealth : Math.round(atLevel(level, tuning.firstHealth, tuning.lastHealth));
  return {
    ...LAIR,
    last: { ...LAIR },
    homeX: LAIR.x,
    swayRadians: 0,
    depth: 0,
    health,
    fullHealth: health,
    bar: 0,
    style: styleOf(kind, health, health),
    styleTicks: 0,
    ticks: 0,
    shots: 0,
    hitTicks: 0,
    rocks: [],
  };
}

function hurt(state: Voyage, by: Voyage['hurtBy'], emit: Emit<VoyageCue>): void {
  if (state.hearts === 0) return;
  state.hearts--;
  state.hurtTicks = HURT_TICKS;
  state.hurtBy = by;
  emit({ type: 'crash', x: state.shipX, y: MOORING.y - 20, by });
}

function hit(state: Voyage, at: Point, emit: Emit<VoyageCue>): void {
  const { fight } = state;
  state.hits++;
  fight.health--;
  fight.hitTicks = HIT_TICKS;
  fight.bar = Math.max(0, fight.bar - state.tuning.hitPush);
  emit({ type: 'hit', ...at, value: 1 - fight.health / fight.fullHealth });
  const style = styleOf(monsterOf(state).kind, fight.health, fight.fullHealth);
  if (style === fight.style) return;
  fight.style = style;
  fight.styleTicks = 0;
  fight.bar = 0;
  emit({ type: 'stage', x: fight.x, y: fight.y });
}

function fire(state: Voyage, at: Point, emit: Emit<VoyageCue>): void {
  const { fight } = state;
  state.shots++;
  fight.shots++;
  state.shot = { ...at, age: 0 };
  emit({ type: 'fire', x: state.shipX + 52, y: MOORING.y - 42 });
  const onBody = !isUnder(fight) && distance(at, fight) <= HIT_RADIUS_PX;
  const lands = fight.style === 'guard' ? distance(at, weakSpot(state)) <= WEAK_RADIUS_PX : onBody;
  if (lands) return hit(state, at, emit);
  if (onBody) return emit({ type: 'clang', ...at });
  fight.bar += state.tuning.missPush;
  state.splashes.push({ ...at, age: 0 });
  emit({ type: 'miss', ...at });
}

/** Where this input fires, if it does. */
function targetOf(state: Voyage, input: Input): Point | null {
  if (isTap(input))
    return state.expedition && input.pointerY >= HELM_Y ? null : { x: input.pointerX, y: input.pointerY };
  return input.pressed & Button.action ? { x: state.reticle.x, y: state.reticle.y } : null;
}

function landRocks(state: Voyage, emit: Emit<VoyageCue>): void {
  const { fight } = state;
  for (const rock of fight.rocks) {
    if (++rock.age < rock.flightTicks) continue;
    if (Math.abs(rock.toX - state.shipX) < ROCK_REACH_PX) hurt(state, 'rock', emit);
    else {
      state.dodged++;
      emit({ type: 'dodged', x: rock.toX, y: MOORING.y });
    }
  }
  fight.rocks = fight.rocks.filter((rock) => rock.age < rock.flightTicks);
}

/** The shot is judged first, against the monster as the player saw it. */
export function stepFight(state: Voyage, input: Input, emit: Emit<VoyageCue>): void {
  const { fight, tuning } = state;
  const target = targetOf(state, input);
  if (target) fire(state, target, emit);
  if (fight.health === 0) return;
  moveMonster(state, emit);
  landRocks(state, emit);
  if (!isUnder(fight)) {
    fight.bar += (atLevel(state.level, tuning.firstRate, tuning.lastRate) * PACE[fight.style]) / TICKS_PER_SECOND;
  }
  if (fight.bar < 1) return;
  fight.bar = 0;
  hurt(state, 'strike', emit);
}
