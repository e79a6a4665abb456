import { lerp } from '../../sim/maths';
import { randomBetween, randomChance } from '../../sim/random';
import { TICKS_PER_SECOND } from '../../sim/ticks';
import type { AhaState } from './state';

// The original's table. A tuning sets each row's two ends, and the steps between keep these proportions.
const BAD_PERCENT = [14.5, 14.8, 15, 17, 18, 19, 19, 19, 20];
const GOOD_PERCENT = [2, 1.8, 1.6, 1.4, 1.2, 1, 1, 1, 0.5];
const SPEED_PX_PER_TICK = [2.9, 3.9, 5.4, 6.9, 8.4, 9.8, 13.5, 14.4, 18.5];
const LAST_STAGE = 8;

/** Past the table, endless goes on worsening for this many stages, so that every run ends. */
const EXTRA_STAGES = 15;
const EXTRA_BAD_PERCENT = 2;
const EXTRA_PX_PER_TICK = 1;

const SPAWN_Y = -100;
const SPAWN_WIDTH = 2000;
const JITTER = 0.08;

export interface Storm {
  badPercent: number;
  goodPercent: number;
  speedPxPerTick: number;
}

/** Counts from 0. */
export function stageOf({ endless, tuning, tick, outcome, endedAt }: AhaState): number {
  const stageTicks = (endless ? tuning.endlessStormSeconds : tuning.stormSeconds) * TICKS_PER_SECOND;
  return Math.min(Math.floor((outcome ? endedAt : tick) / stageTicks), LAST_STAGE + (endless ? EXTRA_STAGES : 0));
}

function along(row: readonly number[], stage: number, from: number, to: number): number {
  const first = row[0] ?? 0;
  const last = row[LAST_STAGE] ?? 1;
  return lerp(from, to, ((row[stage] ?? last) - first) / (last - first));
}

export function stormOf(state: AhaState): Storm {
  const { startBad, lateBad, startGood, lateGood, startSpeed, lateSpeed } = state.tuning;
  const stage = stageOf(state);
  const extra = Math.max(0, stage - LAST_STAGE);
  return {
    badPercent: along(BAD_PERCENT, stage, startBad, lateBad) + extra * EXTRA_BAD_PERCENT,
    goodPercent: along(GOOD_PERCENT, stage, startGood, lateGood),
    speedPxPerTick: along(SPEED_PX_PER_TICK, stage, startSpeed, lateSpeed) + extra * EXTRA_PX_PER_TICK,
  };
}

/** Gives one kind of idea its chance to appear this tick. */
export function dealIdea({ world, ideas, tick }: AhaState, good: boolean, percent: number): void {
  if (!randomChance(world, percent / 100)) return;
  ideas.push({
    good,
    x: randomBetween(world, 0, SPAWN_WIDTH),
    y: SPAWN_Y,
    paceX: randomBetween(world, 1 - JITTER, 1 + JITTER),
    paceY: randomBetween(world, 1 - JITTER, 1 + JITTER),
    bornAt: tick,
  });
}
