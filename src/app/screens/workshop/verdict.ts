import { measureOf, type Trial } from '../../../sim/trial';
import { DIFFICULTIES, type TuningLabel } from '../../../sim/tuning';
import { capitalise, formatList } from '../../model/format';

export const COLUMNS = [...DIFFICULTIES, 'yours'] as const;

/** One bot's trials. */
export type TrialRow = Record<(typeof COLUMNS)[number], Trial>;

/** Within this share of the way from Easy to Hard, a tuning counts as level with a preset. */
const LEVEL_WITH = 0.08;

/** Where a tuning falls among the presets, by all the bots together. */
export function verdictOf(rows: readonly TrialRow[], label: TuningLabel['difficulty']): string {
  if (label !== 'custom') return `About as hard as ${capitalise(label)}.`;
  const measure = measureOf(rows.flatMap((row) => DIFFICULTIES.map((difficulty) => row[difficulty])));
  const ease = (column: keyof TrialRow): number => rows.reduce((sum, row) => sum + row[column][measure], 0);
  const own = ease('yours');
  const span = Math.abs(ease('easy') - ease('hard'));
  const least = Math.min(...DIFFICULTIES.map((difficulty) => Math.abs(ease(difficulty) - own)));
  const nearest = DIFFICULTIES.filter((difficulty) => Math.abs(ease(difficulty) - own) === least).map(capitalise);
  if (least <= span * LEVEL_WITH) {
    return nearest.length > 1
      ? `The bots cannot tell it from ${formatList(nearest, { type: 'disjunction' })}.`
      : `About as hard as ${nearest[0]}.`;
  }
  if (own > ease('easy')) return 'Easier than Easy.';
  if (own < ease('hard')) return 'Harder than Hard.';
  return own > ease('normal') ? 'Between Easy and Normal.' : 'Between Normal and Hard.';
}
