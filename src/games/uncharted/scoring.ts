import type { Fight, Voyage } from './state';

/** The score of a flawless voyage, however many islands it has. */
export const TOP_SCORE = 10_000;

const SHARES = { damage: 0.6, accuracy: 0.15, speed: 0.1, hearts: 0.15 };
/** Hitting this often earns all of the marks for speed. Tricks take time, so an expedition allows more. */
const PAR_TICKS_PER_HIT = { voyage: 10, expedition: 16 };

export function markOf(fight: Fight, expedition: boolean): number {
  const parTicks = fight.fullHealth * PAR_TICKS_PER_HIT[expedition ? 'expedition' : 'voyage'];
  const speed = parTicks / Math.max(parTicks, fight.ticks);
  return SHARES.damage + (SHARES.accuracy * fight.fullHealth) / fight.shots + SHARES.speed * speed;
}

export function scoreOf({ fight, phase, marks, monsters, hearts, tuning }: Voyage): number {
  const unfinished = phase === 'fight' || phase === 'wreck' ? SHARES.damage * (1 - fight.health / fight.fullHealth) : 0;
  const forHearts = phase === 'treasure' ? (SHARES.hearts * hearts) / tuning.hearts : 0;
  return Math.round(TOP_SCORE * ((marks + unfinished) / monsters.length + forHearts));
}
