import { shed } from './bursting';
import { seasonOf } from './calendar';
import { dealPuffs } from './dealing';
import type { Giant, SeasonsEmit, SeasonsState } from './state';
import { chargeBolt } from './weather';

/** Below half its strength a giant is angry, and attacks sooner. */
export const isAngry = ({ hits, hitsLeft }: Giant): boolean => hitsLeft * 2 <= hits;

/** Fills up to three gaps in its rings. */
function regrow(state: SeasonsState): void {
  const gaps = dealPuffs(state, state.tick).filter(
    ({ homeX, homeY }) => !state.puffs.some((puff) => puff.homeX === homeX && puff.homeY === homeY),
  );
  state.puffs.push(...gaps.slice(0, 3));
}

export function stirGiant(state: SeasonsState, giant: Giant, emit: SeasonsEmit): void {
  if (state.dayTick < giant.attackAt) return;
  const { attacks, restTicks } = seasonOf(state).giant;
  const attack = attacks[giant.attacks++ % attacks.length] ?? 'rain';
  giant.attackAt = state.dayTick + Math.round(restTicks * (isAngry(giant) ? 0.75 : 1));
  // After sunset it gives nothing more, so that a fight cannot be drawn out for points.
  const day = state.dayTick < state.traits.dayTicks;
  if (attack === 'bolt' || !day) chargeBolt(state, emit);
  else shed(state, { x: giant.x, y: giant.y + 40 }, attack, attack === 'rain' ? 5 : 2, attack === 'rain' ? 2.6 : 6);
  if (day) regrow(state);
}
