import { GROUND_Y, MIDDLE_X } from '../state';
import { chargeBolt, shed } from './bursting';
import { fightOf, giantOf, GIANTS, type Attack } from './calendar';
import { dealPuffs } from './dealing';
import { WATER_A_FLOWER, water } from './garden';
import { at, ROOF_Y, type Drop, type Giant, type SeasonsEmit, type SeasonsState } from './state';

const GUST_TICKS = 110;

/** Below half its strength a giant is angry, and attacks sooner. */
export const isAngry = ({ hits, hitsLeft }: Giant): boolean => hitsLeft * 2 <= hits;

/** Fills up to three gaps in its rings. */
function regrow(state: SeasonsState): void {
  const gaps = dealPuffs(state, state.tick).filter(
    ({ homeX, homeY }) => !state.puffs.some((puff) => puff.homeX === homeX && puff.homeY === homeY),
  );
  state.puffs.push(...gaps.slice(0, 3));
}

/** A row right across the sky, but for a gap that is wider than the leaf's heart. */
function dropRow(state: SeasonsState, giant: Giant, kind: Drop['kind'], gapPx: number): void {
  for (let x = 40; x < 2 * MIDDLE_X; x += 50)
    if (Math.abs(x - giant.x) >= gapPx)
      state.drops.push({ kind, x, y: ROOF_Y + Math.abs(x - giant.x) / 2, dx: 0, dy: 0 });
}

function strike(state: SeasonsState, giant: Giant, attack: Attack, emit: SeasonsEmit): void {
  switch (attack) {
    case 'bolt':
      return chargeBolt(state, emit);
    case 'rain':
      return shed(state, { x: giant.x, y: giant.y + 40 }, attack, 5, 2.6);
    case 'hail':
      return shed(state, { x: giant.x, y: giant.y + 40 }, attack, 2, 6);
    case 'downpour':
      return dropRow(state, giant, 'rain', 0);
    case 'hailRow':
      return dropRow(state, giant, 'hail', state.leaf.width / 2 + 50);
    case 'scorch':
      state.drops = [];
      water(state, -WATER_A_FLOWER, emit);
      return emit({ type: 'scorch', x: MIDDLE_X, y: GROUND_Y });
    case 'gust':
      state.gustUntil = state.tick + GUST_TICKS;
      return emit({ type: 'gust', ...at(giant) });
    case 'freeze':
      for (const puff of state.puffs.filter(({ kind }) => kind === 'fair').slice(-3))
        Object.assign(puff, { kind: 'ice', hitsLeft: 3, hitAt: state.tick });
      return emit({ type: 'freeze', ...at(giant) });
  }
}

export function stirGiant(state: SeasonsState, giant: Giant, emit: SeasonsEmit): void {
  if (state.dayTick < giant.attackAt) return;
  const [{ attacks }, { restTicks }] = [fightOf(state), GIANTS[giantOf(state)]];
  const attack = attacks[giant.attacks++ % attacks.length] ?? 'rain';
  giant.attackAt = state.dayTick + Math.round(restTicks * (isAngry(giant) ? 0.75 : 1));
  // After sunset it gives nothing more, so that a fight cannot be drawn out for points.
  const day = state.dayTick < state.traits.dayTicks;
  strike(state, giant, day ? attack : 'bolt', emit);
  if (day) regrow(state);
}
