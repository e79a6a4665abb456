import { type Flow, isFinale, nextStage, passFinale, startEncore } from '../../../sim/encore';
import { Button, isTap, type Input } from '../../../sim/input';
import { ask, deal, FINISH, setAside } from '../../../sim/offers';
import { createRandom } from '../../../sim/random';
import { type Setup, ignoreCues } from '../../../sim/rules';
import { steer, type Steering } from '../../../sim/steering';
import { nth } from '../lists';
import { rollMonsters } from '../monsters';
import { BREEDS, isBreed } from './bestiary';
import { workDeck } from './deck';
import { createFoe, moveFoe, mouthOf } from './foe';
import { aboard, CAST_OFF, GOODS, REPAIR } from './goods';
import { coolGuns, fire, fireSwivel, LOADED_TICKS } from './guns';
import { buy, openShop, stockPort } from './port';
import { BEAST_ROW, columnsFrom, dealChart, SEAS, seaOf, ROUTES } from './seas';
import { mend, pay } from './ship';
import {
  CALM_TICKS,
  columnOf,
  FIELD,
  LAIR,
  PASSAGE_TICKS,
  RISE_TICKS,
  SAIL_TICKS,
  SHIP,
  type Foe,
  type Odyssey,
  type Tell,
  type OdysseyCue,
} from './state';
import { brewStorm, moveThings, tossCargo } from './things';
import { knob, type Knob } from './tuning';

const SIGHT: Steering = { bounds: { x: 0, y: 0, ...FIELD }, pointerPxPerTick: 1000, keysPxPerTick: 9 };
const KEYS_SLACK_PX = 30;
const TIMBER_WORTH = 30;
const MOUTH = mouthOf(LAIR);

export function start(setup: Setup<Knob>): Odyssey {
  const run = startEncore(SEAS, setup);
  setAside(run, GOODS, 10);
  const { seed, tuning } = run;
  const state: Odyssey = {
    ...run,
    chart: dealChart(run),
    route: [],
    stop: { kind: 'biter', monster: nth(rollMonsters(seed, 1, false), 0) },
    stops: 0,
    random: createRandom(seed, 'first fight'),
    phase: 'action',
    ticks: 0,
    foe: null,
    things: [],
    stock: [],
    hull: tuning.hull,
    hurtTicks: 0,
    hurtBy: 'bite',
    plated: false,
    heat: 0,
    jamTicks: 0,
    bucketTicks: 0,
    catTicks: 0,
    shot: { ...LAIR, age: LOADED_TICKS },
    sight: { ...MOUTH, aimX: MOUTH.x, aimY: MOUTH.y },
    streak: 1,
    bestStreak: 1,
    staggers: 0,
    beaten: 0,
    beasts: 0,
    blows: 0,
    jams: 0,
    spent: 0,
  };
  state.foe = createFoe(state, 'biter');
  return state;
}

function enter(state: Odyssey, phase: Odyssey['phase']): void {
  state.phase = phase;
  state.ticks = 0;
}

function sailTo(state: Odyssey, column: number): void {
  state.stop = nth(nth(state.chart, state.route.length), column);
  state.route.push(column);
  state.stops++;
  state.random = createRandom(state.seed, `stop ${state.stage} ${state.route.length} ${column}`);
  enter(state, 'sail');
}

function openChart(state: Odyssey): void {
  state.foe = null;
  if (state.route.length > BEAST_ROW) nextStage(flow, state, ignoreCues);
  if (state.route.length === BEAST_ROW) return sailTo(state, 1);
  enter(state, 'chart');
  const row = nth(state.chart, state.route.length);
  ask(state.offers, { choices: columnsFrom(columnOf(state)).map((column) => ({ id: `to-${nth(row, column).kind}` })) });
}

export function arrive(state: Odyssey, emit: Tell): void {
  const { kind } = state.stop;
  state.plated = aboard(state, 'plating') > 0;
  state.sight = { ...MOUTH, aimX: MOUTH.x, aimY: MOUTH.y };
  state.foe = isBreed(kind) ? createFoe(state, kind) : null;
  enter(state, 'rise');
  mend(state, knob(state, 'mending'), emit);
  if (aboard(state, 'surgeon') && state.hull * 2 <= state.tuning.hull) mend(state, 1, emit);
  emit({ type: state.foe ? 'roar' : 'arrive', ...LAIR });
}

function endFight(state: Odyssey, foe: Foe, emit: Tell): void {
  if (foe.health > 0) return emit({ type: 'fled', x: foe.x, y: foe.y });
  const { health, beast } = BREEDS[foe.breed];
  state.beaten++;
  if (beast) state.beasts++;
  // Half of the bounty runs out with the monster's patience.
  const bounty = (health / 2) * (1 + foe.patience / foe.fullPatience) * (aboard(state, 'cook') ? 2 : 1);
  pay(state, bounty, { x: foe.x, y: foe.y - 70 }, emit);
  emit({ type: 'beaten', x: foe.x, y: foe.y });
  if (!aboard(state, 'carpenter')) return;
  if (state.hull < state.tuning.hull) mend(state, 1, emit);
  else pay(state, TIMBER_WORTH, SHIP, emit);
}

function act(state: Odyssey, input: Input, emit: Tell): void {
  const { foe, stop, sight } = state;
  if (isTap(input)) fire(state, { x: input.pointerX, y: input.pointerY }, 0, emit);
  else if (input.pressed & Button.action) fire(state, { x: sight.x, y: sight.y }, KEYS_SLACK_PX, emit);
  fireSwivel(state, emit);
  if (foe && foe.health > 0) moveFoe(state, foe, emit);
  if (stop.kind === 'wreck') tossCargo(state, emit);
  if (stop.kind === 'storm') brewStorm(state);
  workDeck(state, emit);
  moveThings(state, emit);
  if (state.hull === 0) {
    enter(state, 'wrecked');
    state.outcome = 'lost';
    state.things = [];
    return emit({ type: 'wrecked', ...SHIP });
  }
  const over = foe
    ? foe.health === 0 || (foe.patience === 0 && !BREEDS[foe.breed].beast)
    : state.ticks >= PASSAGE_TICKS - 120 && state.things.length === 0;
  if (!over) return;
  if (foe) endFight(state, foe, emit);
  state.things = [];
  enter(state, 'calm');
}

/** The first monster, an elder and a beast each give a free pick, and the last sea's beast ends the voyage. */
function leave(state: Odyssey): void {
  const { foe, stop } = state;
  enter(state, 'prize');
  if (isFinale(state) && stop.kind === seaOf(state).beast) return passFinale(flow, state);
  const earned = foe && (foe.breed === 'biter' || (foe.health === 0 && stop.monster.kind === 'monarch'));
  if (!earned || !deal(state, GOODS)) openChart(state);
}

export function step(state: Odyssey, input: Input, emit: Tell): void {
  steer(state.sight, input, SIGHT);
  coolGuns(state);
  state.hurtTicks = Math.max(0, state.hurtTicks - 1);
  state.ticks++;
  const { phase, ticks } = state;
  if (phase === 'action') act(state, input, emit);
  else if (phase === 'sail' && ticks >= SAIL_TICKS) arrive(state, emit);
  else if (phase === 'calm' && ticks >= CALM_TICKS) leave(state);
  else if (phase === 'rise' && ticks >= RISE_TICKS) {
    if (state.stop.kind !== 'port') return enter(state, 'action');
    enter(state, 'port');
    stockPort(state);
    if (!openShop(state)) openChart(state);
  }
}

/** Its stages are seas. Within one, it asks its own questions: of routes, prizes and ports. */
export const flow: Flow<Odyssey, OdysseyCue> = {
  stages: SEAS,
  offers: [...GOODS, ...ROUTES, REPAIR, CAST_OFF],
  open: (state) => Object.assign(state, { chart: dealChart(state), route: [] }),
};

export function picked(state: Odyssey, id: string, emit: Tell): void {
  if (id === FINISH.id) return enter(state, 'prize');
  if (state.phase === 'chart') {
    const column = nth(state.chart, state.route.length).findIndex(({ kind }) => id === `to-${kind}`);
    return sailTo(state, column);
  }
  if (state.phase !== 'port' || id === CAST_OFF.id) return openChart(state);
  buy(state, id, emit);
  if (!openShop(state)) openChart(state);
}
