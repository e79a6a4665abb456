import { lapOf } from '../../../sim/encore';
import { approach, atan2, clamp, cos, PI, sin } from '../../../sim/maths';
import { BOSSES } from './bosses';
import { canBeHit, formationOf, hurt } from './damage';
import { BEAM_TICKS, BURN_TICKS, GUNS, isBossPart, KINDS, type Gun } from './fleet';
import { hasFled, placeOf } from './flights';
import { part } from './parts';
import { setMultiplier } from './scoring';
import { bossOf, isBossStage, trickOf } from './sectors';
import {
  FIELD,
  sift,
  within,
  type ArmadaEmit,
  type ArmadaState,
  type Enemy,
  type Formation,
  type Squad,
} from './state';
import { knob } from './tuning';

const ESCORT_GAP_TICKS = 400;
/** Nothing fires from so near that its shot could not be seen coming. */
const HUSH_PX = 72;
/** The unarmed ships that each rank of the Lure Beacon adds to a formation. */
const LURED = 2;
const MAX_SHOTS = 160;
const FOLLOW_PX_PER_TICK = 0.8;
/** From this age a boss fires ever faster, so that a fight is dear to draw out. */
const RAGE_AGE = 2400;
/** From this age it burns itself out, since a ship can hide above it or live on novas however fast it fires. */
const SPENT_AGE = 5400;
const BURN_OUT_TICKS = 600;

/** 1 in the first stage. It climbs with each stage, and steeply with each lap. */
const hardship = (state: ArmadaState): number => 1 + (state.stage * state.tuning.hardening) / 100 + lapOf(state) * 0.5;

function newEnemy(state: ArmadaState, formation: Formation, slot: number): Enemy {
  const boss = BOSSES[bossOf(state)];
  const aboard = formation.flight === 'boss';
  const kind = aboard && slot > 0 ? 'turret' : formation.kind;
  const lured = slot >= formation.count - LURED * part(state, 'lure');
  const gun = aboard ? (boss.turrets[(slot - 1) >> 1]?.[2] ?? boss.gun) : lured ? null : KINDS[kind].gun;
  const toughness = kind === 'core' ? (trickOf(state).toughness ?? 1) : 1;
  const health = ((KINDS[kind].health * toughness * state.tuning.armour) / 100) * (1 + state.stage * 0.13);
  const enemy: Enemy = {
    x: 0,
    y: 0,
    vx: 0,
    vy: 0,
    id: state.nextId++,
    kind,
    formation: formation.id,
    slot,
    age: 0,
    health,
    fullHealth: health,
    struckAt: -99,
    gun,
    reload: (kind === 'mine' ? 90 : 22) + ((slot * 23) % 60),
    volleys: slot,
    beam: 0,
    frozenUntil: 0,
  };
  return Object.assign(enemy, placeOf(state, formation, enemy));
}

export function launchSquad(state: ArmadaState, squad: Squad): void {
  const count = squad.count + (squad.flight === 'boss' ? 0 : LURED * part(state, 'lure'));
  const formation = { ...squad, count, id: state.nextId++, left: count, worth: 0, broken: false, enraged: false };
  state.formations.push(formation);
  for (let slot = 0; slot < count; slot++) state.enemies.push(newEnemy(state, formation, slot));
  state.launchedAt = state.tick;
}

function gapTicksOf(state: ArmadaState): number {
  const { tuning } = state;
  if (!isBossStage(state)) return tuning.squadTicks;
  return BOSSES[bossOf(state)].flagship ? tuning.squadTicks * 1.5 : ESCORT_GAP_TICKS;
}

/** The next formation comes on time, or as soon as the sky thins, which in later patrols is well before it is empty. */
export function launchDue(state: ArmadaState): void {
  const gapTicks = gapTicksOf(state);
  const waited = state.tick - state.launchedAt;
  const few = isBossStage(state) || waited < gapTicks / 3 ? 0 : Math.min(5, state.stage);
  if (state.enemies.length > few && waited < gapTicks) return;
  const squad = state.squads.shift();
  if (squad) launchSquad(state, squad);
}

function volley(state: ArmadaState, enemy: Enemy, { count, spread, pace, aimed = false, turn = 0 }: Gun): void {
  const { x, y, kind } = enemy;
  const heading = aimed ? atan2(state.ship.y - y, state.ship.x - x) : PI / 2 + turn * enemy.volleys++;
  const speed = state.tuning.shotSpeed * pace * (0.7 + 0.3 * hardship(state));
  for (let i = 0; i < count && state.shots.length < MAX_SHOTS; i++) {
    const radians = heading + (i - (count - 1) / 2) * spread;
    state.shots.push({
      x,
      y,
      vx: cos(radians) * speed,
      vy: sin(radians) * speed,
      by: kind,
      aimed,
      firedAt: state.tick,
      grazed: false,
    });
  }
}

/** A core makes up for each turret that it loses. */
function fury(enemy: Enemy, { count, left }: Formation): number {
  if (!isBossPart(enemy)) return 1;
  const bereft = enemy.kind === 'core' ? (0.9 * (count - left)) / (count - 1) : 0;
  return 1 + bereft + Math.max(0, enemy.age - RAGE_AGE) / 900;
}

function workGun(state: ArmadaState, enemy: Enemy, formation: Formation, emit: ArmadaEmit): void {
  const { x, y } = enemy;
  if (enemy.beam > 0 && --enemy.beam === BURN_TICKS) emit({ type: 'beam', x, y });
  if (!enemy.gun || !canBeHit(enemy) || state.tick < enemy.frozenUntil || y > FIELD.height * 0.7) return;
  enemy.reload -= (state.tuning.fireRate / 100) * hardship(state) * fury(enemy, formation);
  if (enemy.reload > 0 || enemy.beam > 0) return;
  const gun = GUNS[enemy.gun];
  enemy.reload = gun.reloadTicks;
  if (enemy.gun === 'beam') enemy.beam = BEAM_TICKS;
  else if (!within(enemy, state.ship, HUSH_PX)) {
    volley(state, enemy, gun);
    emit({ type: 'enemyFire', x, y, value: gun.count });
  }
}

function escape(state: ArmadaState, enemy: Enemy, formation: Formation, emit: ArmadaEmit): void {
  formation.left--;
  if (formation.broken) return;
  formation.broken = true;
  if (state.multiplier > 1) emit({ type: 'escaped', x: enemy.x, y: enemy.y });
  setMultiplier(state, state.multiplier - 1, emit);
}

/** At half health a core changes its gun, and the whole boss moves faster. */
function stepCore(state: ArmadaState, core: Enemy, formation: Formation, emit: ArmadaEmit): void {
  const { motion, secondGun } = trickOf(state);
  if (motion === 'follow') formation.x = approach(formation.x, clamp(state.ship.x, 150, 330), FOLLOW_PX_PER_TICK);
  if (!secondGun || core.gun === secondGun || core.health > core.fullHealth / 2) return;
  Object.assign(core, { gun: secondGun, reload: 60 });
  formation.enraged = true;
  emit({ type: 'enraged', x: core.x, y: core.y });
}

function burnOut(state: ArmadaState, emit: ArmadaEmit): void {
  const core = state.enemies.find((enemy) => enemy.kind === 'core' && enemy.age > SPENT_AGE && canBeHit(enemy));
  if (core && knob(state, 'bossTricks')) hurt(state, core, core.fullHealth / BURN_OUT_TICKS, emit);
}

export function stepEnemies(state: ArmadaState, emit: ArmadaEmit): void {
  burnOut(state, emit);
  sift(state.enemies, (enemy) => {
    const formation = formationOf(state, enemy);
    if (!formation || enemy.health <= 0) return false;
    if (enemy.kind === 'core') stepCore(state, enemy, formation, emit);
    enemy.age += formation.enraged ? 1.25 : 1;
    const { x, y } = placeOf(state, formation, enemy);
    enemy.vx = x - enemy.x;
    enemy.vy = y - enemy.y;
    enemy.x = x;
    enemy.y = y;
    workGun(state, enemy, formation, emit);
    if (!hasFled(formation, enemy)) return true;
    escape(state, enemy, formation, emit);
    return false;
  });
  sift(state.formations, ({ left }) => left > 0);
}
