import { Button, isTap, type Input } from '../../sim/input';
import { approach, clamp } from '../../sim/maths';
import type { Emit, Setup } from '../../sim/rules';
import { steer, type Steering } from '../../sim/steering';
import { distanceToBox } from '../../sim/sweep';
import { createChart, MOST_ISLANDS, rollIslandCount } from './chart';
import { createFight, stepFight } from './fight';
import { nth } from './lists';
import { rollMonsters } from './monsters';
import { markOf, scoreOf } from './scoring';
import {
  FIELD,
  HURRY,
  HURRY_BUTTON,
  LAIR,
  monsterOf,
  MOORING,
  SAIL_STEPS_PER_TICK,
  SHUDDER_TICKS,
  SINK_TICKS,
  SPLASH_TICKS,
  SURFACE_TICKS,
  type Voyage,
  type VoyageCue,
} from './state';
import type { Knob } from './tuning';

export const SHIP_MARGIN_PX = 70;

const SHIP_PX_PER_TICK = 7;
const DOCKED_TICKS = 16;
const OLD_SHOT_TICKS = 60;
const RETICLE: Steering = { bounds: { x: 0, y: 0, ...FIELD }, pointerPxPerTick: 1000, keysPxPerTick: 6.5 };

export function start({ mode, seed, tuning }: Setup<Knob>): Voyage {
  const expedition = mode === 'expedition';
  const count = expedition ? MOST_ISLANDS : rollIslandCount(seed);
  return {
    score: 0,
    outcome: null,
    tuning,
    expedition,
    chart: createChart(seed, count, FIELD),
    monsters: rollMonsters(seed, count - 1, expedition),
    level: 0,
    beaten: 0,
    phase: 'sail',
    phaseTicks: 0,
    hurried: false,
    fight: createFight(tuning, 0, 'brawler'),
    hearts: tuning.hearts,
    hurtTicks: 0,
    hurtBy: 'strike',
    reticle: { ...LAIR, aimX: LAIR.x, aimY: LAIR.y },
    lastReticle: { ...LAIR },
    shipX: MOORING.x,
    lastShipX: MOORING.x,
    shot: { ...LAIR, age: OLD_SHOT_TICKS },
    splashes: [],
    shots: 0,
    hits: 0,
    dodged: 0,
    marks: 0,
  };
}

function enter(state: Voyage, phase: Voyage['phase']): void {
  state.phase = phase;
  state.phaseTicks = 0;
  state.hurried = false;
}

/** A monster's end ignores the shots that are still coming, so there only the button or its key will do. */
function asksToHurry({ phase, phaseTicks }: Voyage, input: Input): boolean {
  if (phase === 'sail') return phaseTicks > 0 && (input.pressed & (Button.pointer | Button.action | Button.alt)) !== 0;
  if (phase !== 'sink') return false;
  const onButton = isTap(input) && distanceToBox({ x: input.pointerX, y: input.pointerY }, HURRY_BUTTON) === 0;
  return onButton || (input.pressed & Button.alt) !== 0;
}

/** What carries on in every phase: aim, the ship, and the fading of what has happened. */
function drift(state: Voyage, input: Input): void {
  const { fight, reticle, phase } = state;
  fight.last = { x: fight.x, y: fight.y };
  state.lastReticle = { x: reticle.x, y: reticle.y };
  state.lastShipX = state.shipX;
  steer(reticle, input, RETICLE);
  const atHelm = state.expedition && (phase === 'fight' || phase === 'surface');
  const courseX = atHelm ? clamp(reticle.x, SHIP_MARGIN_PX, FIELD.width - SHIP_MARGIN_PX) : MOORING.x;
  if (phase !== 'wreck') state.shipX = approach(state.shipX, courseX, atHelm ? SHIP_PX_PER_TICK : SHIP_PX_PER_TICK / 2);
  fight.hitTicks = Math.max(0, fight.hitTicks - 1);
  state.hurtTicks = Math.max(0, state.hurtTicks - 1);
  state.shot.age = Math.min(OLD_SHOT_TICKS, state.shot.age + 1);
  if (state.splashes.length > 0) state.splashes = state.splashes.filter((splash) => ++splash.age < SPLASH_TICKS);
}

function sail(state: Voyage, emit: Emit<VoyageCue>): void {
  if (state.phaseTicks < nth(state.chart.routes, state.level).length / SAIL_STEPS_PER_TICK + DOCKED_TICKS) return;
  const monster = monsterOf(state);
  state.fight = createFight(state.tuning, state.level, monster.kind);
  state.reticle = { ...LAIR, aimX: LAIR.x, aimY: LAIR.y };
  enter(state, 'surface');
  emit({ type: 'docked', ...LAIR });
  emit({ type: 'roar', ...LAIR, value: state.level });
}

function fightOn(state: Voyage, input: Input, emit: Emit<VoyageCue>): void {
  const { fight } = state;
  stepFight(state, input, emit);
  if (fight.health === 0) {
    const mark = markOf(fight, state.expedition);
    state.marks += mark;
    state.beaten++;
    fight.rocks = [];
    enter(state, 'sink');
    emit({
      type: 'beaten',
      x: fight.x,
      y: fight.y,
      value: scoreOf(state) - state.score,
    });
  } else if (state.hearts === 0) {
    fight.rocks = [];
    enter(state, 'wreck');
    state.outcome = 'lost';
    emit({ type: 'wreck', x: state.shipX, y: MOORING.y });
  }
  state.score = scoreOf(state);
}

function sink(state: Voyage, ticksBefore: number, emit: Emit<VoyageCue>): void {
  if (ticksBefore < SHUDDER_TICKS && state.phaseTicks >= SHUDDER_TICKS)
    emit({ type: 'bubbles', x: state.fight.x, y: state.fight.y });
  if (state.phaseTicks < SINK_TICKS) return;
  if (state.beaten < state.monsters.length) {
    state.level++;
    return enter(state, 'sail');
  }
  enter(state, 'treasure');
  state.outcome = 'won';
  state.score = scoreOf(state);
  emit({ type: 'treasure', x: LAIR.x, y: LAIR.y });
}

export function step(state: Voyage, input: Input, emit: Emit<VoyageCue>): void {
  drift(state, input);
  if (asksToHurry(state, input)) state.hurried = true;
  const ticksBefore = state.phaseTicks;
  state.phaseTicks += state.hurried ? HURRY : 1;
  if (state.phase === 'sail') sail(state, emit);
  else if (state.phase === 'fight') fightOn(state, input, emit);
  else if (state.phase === 'sink') sink(state, ticksBefore, emit);
  else if (state.phase === 'surface' && state.phaseTicks >= SURFACE_TICKS) enter(state, 'fight');
}
