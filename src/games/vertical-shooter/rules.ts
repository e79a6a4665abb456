import type { Input } from '../../sim/input';
import { createRandom } from '../../sim/random';
import type { Emit, Setup } from '../../sim/rules';
import { steer } from '../../sim/steering';
import { TICKS_PER_SECOND } from '../../sim/ticks';
import { dealScout, dealWave, isBossWave } from './dealing';
import { stepEnemies } from './enemies';
import { meeting, pullTrigger, stepBullets } from './gunnery';
import {
  FIELD,
  GIFTS,
  inField,
  KINDS,
  PRACTICE_TICKS,
  SHIP_MARGIN_PX,
  SHIP_RADIUS,
  SHIP_Y,
  SHOT_RADIUS,
  type Body,
  type Enemy,
  type Kind,
  type ShooterCue,
  type ShooterState,
} from './state';
import type { Knob } from './tuning';

const SHIP_LINE = { x: SHIP_MARGIN_PX, y: SHIP_Y, width: FIELD.width - 2 * SHIP_MARGIN_PX, height: 0 };
const GRACE_TICKS = 120;
export const PICK_UP_PX_PER_TICK = 3;
const PICK_UP_REACH_PX = 44;
export const COUNTDOWN_SECONDS = 5;

export function start({ mode, seed, tuning }: Setup<Knob>): ShooterState {
  const x = FIELD.width / 2;
  return {
    mode: mode === 'waves' || mode === 'target-practice' ? mode : 'survival',
    seed,
    tuning,
    score: 0,
    outcome: null,
    tick: 0,
    world: createRandom(seed, 'world'),
    ship: { x, y: SHIP_Y, aimX: x, aimY: SHIP_Y, vx: 0 },
    enemies: [],
    bullets: [],
    shots: [],
    pickUps: [],
    lives: mode === 'waves' ? tuning.lives : 1,
    graceTicks: 0,
    shielded: false,
    weapon: null,
    weaponTicks: 0,
    firedAt: -99,
    wave: 0,
    waveTicks: 0,
    focus: 0,
    kills: 0,
    hits: 0,
    misses: 0,
    streak: 0,
    longestStreak: 0,
    blow: null,
    endedAt: 0,
  };
}

function moveShip({ ship, tuning }: ShooterState, input: Input): void {
  const before = ship.x;
  // A stick held on the slant must not slow a ship that only moves sideways.
  steer(
    ship,
    { ...input, stickY: 0 },
    { bounds: SHIP_LINE, pointerPxPerTick: tuning.shipSpeed, keysPxPerTick: tuning.shipSpeed },
  );
  ship.vx = ship.x - before;
}

function spawn(state: ShooterState, emit: Emit<ShooterCue>): void {
  if (state.mode !== 'waves') {
    if (state.tick % state.tuning.spawnTicks === 0) state.enemies.push(dealScout(state));
    return;
  }
  state.waveTicks++;
  if (state.enemies.length > 0) return;
  const wave = ++state.wave;
  state.waveTicks = 0;
  state.enemies = dealWave(state);
  const boss = isBossWave(wave);
  emit({ type: boss ? 'boss' : 'wave', x: FIELD.width / 2, y: 0 });
}

function end(state: ShooterState, outcome: 'won' | 'lost'): void {
  state.outcome = outcome;
  state.endedAt = state.tick;
  state.bullets = [];
  state.ship.vx = 0;
}

function strikeShip(state: ShooterState, { x, y }: Body, by: Kind, rammed: boolean, emit: Emit<ShooterCue>): void {
  const at = { x: state.ship.x, y: SHIP_Y };
  state.graceTicks = GRACE_TICKS;
  if (state.shielded) {
    state.shielded = false;
    return emit({ type: 'shieldLost', ...at });
  }
  const left = --state.lives;
  state.blow = { x, y, by, rammed };
  state.focus = 0;
  state.weapon = null;
  state.weaponTicks = 0;
  if (left === 0) end(state, 'lost');
  emit({ type: 'shipLost', ...at, value: left });
}

/** How near the ship's middle an enemy's must come to ram it: well inside both drawings. */
export const ramReach = (enemy: Enemy): number => SHIP_RADIUS + KINDS[enemy.kind].radius / 2;

function collideShip(state: ShooterState, emit: Emit<ShooterCue>): void {
  if (state.graceTicks > 0) {
    state.graceTicks--;
    return;
  }
  const ship: Body = { x: state.ship.x, y: SHIP_Y, vx: state.ship.vx, vy: 0 };
  const shot = state.shots.find((each) => meeting(each, ship, SHIP_RADIUS + SHOT_RADIUS) !== null);
  if (shot) {
    state.shots.splice(state.shots.indexOf(shot), 1);
    return strikeShip(state, shot, shot.by, false, emit);
  }
  const rammer = state.enemies.find((enemy) => enemy.age > 0 && meeting(enemy, ship, ramReach(enemy)) !== null);
  if (rammer) strikeShip(state, rammer, rammer.kind, true, emit);
}

function stepShots(state: ShooterState): void {
  for (const shot of state.shots) {
    shot.x += shot.vx;
    shot.y += shot.vy;
  }
  if (!state.shots.every(inField)) state.shots = state.shots.filter(inField);
}

function stepPickUps(state: ShooterState, emit: Emit<ShooterCue>): void {
  if (state.weaponTicks > 0 && --state.weaponTicks === 0) state.weapon = null;
  state.pickUps = state.pickUps.filter((pickUp) => {
    const { x, gift } = pickUp;
    const y = (pickUp.y += PICK_UP_PX_PER_TICK);
    if (Math.abs(x - state.ship.x) > PICK_UP_REACH_PX || Math.abs(y - SHIP_Y) > PICK_UP_REACH_PX)
      return y < FIELD.height + 20;
    if (gift === 'life') state.lives = Math.min(state.tuning.lives, state.lives + 1);
    else if (gift === 'shield') state.shielded = true;
    else {
      state.weapon = gift;
      state.weaponTicks = Math.round(state.tuning.weaponSeconds * TICKS_PER_SECOND);
    }
    emit({ type: 'pickUp', x, y, value: GIFTS.indexOf(gift) });
    return false;
  });
}

function runClock(state: ShooterState, emit: Emit<ShooterCue>): void {
  const seconds = (PRACTICE_TICKS - state.tick) / TICKS_PER_SECOND;
  const at = { x: FIELD.width / 2, y: FIELD.height / 2 };
  if (seconds === 0) {
    end(state, 'won');
    emit({ type: 'timeUp', ...at });
  } else if (seconds <= COUNTDOWN_SECONDS && Number.isInteger(seconds)) {
    emit({
      type: 'countdown',
      ...at,
      value: seconds,
    });
  }
}

export function step(state: ShooterState, input: Input, emit: Emit<ShooterCue>): void {
  state.tick++;
  stepShots(state);
  stepEnemies(state, emit);
  if (state.outcome) return;
  spawn(state, emit);
  moveShip(state, input);
  pullTrigger(state, input, emit);
  stepBullets(state, emit);
  if (state.mode === 'waves') stepPickUps(state, emit);
  if (state.mode === 'target-practice') runClock(state, emit);
  else collideShip(state, emit);
}
