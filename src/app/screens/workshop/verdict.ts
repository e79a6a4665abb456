import { measureOf, type Trial } from '../../../sim/trial';
import { presetOptions, formatList } from '../../base/format';
import { words } from './words';

export const JUDGES = ['novice', 'casual'] as const;

/** Within this share of the way from Easy to Hard, a tuning counts as level with a preset. */
const LEVEL_WITH = 0.08;

/** Where a tuning falls among the presets, easiest first, by all the judges together. */
export function verdictOf(own: readonly Trial[], presets: readonly (readonly Trial[])[]): string {
  const measure = measureOf(presets.slice(1).flat());
  const ease = (trials: readonly Trial[] = []): number => trials.reduce((sum, trial) => sum + trial[measure], 0);
  const gaps = presetOptions().map(({ label }, i) => ({ label, gap: ease(presets[i]) - ease(own) }));
  const least = Math.min(...gaps.map(({ gap }) => Math.abs(gap)));
  const nearest = gaps.filter(({ gap }) => Math.abs(gap) === least).map(({ label }) => label);
  if (least <= Math.abs(ease(presets[1]) - ease(presets.at(-1))) * LEVEL_WITH) {
    return nearest.length > 1
      ? words.trial.cannotTell({ presets: formatList(nearest, { type: 'disjunction' }) })
      : words.trial.level({ preset: nearest[0] ?? '' });
  }
  const next = gaps.findLastIndex(({ gap }) => gap > 0) + 1;
  const [easier, harder] = [gaps[next - 1]?.label, gaps[next]?.label];
  return easier && harder
    ? words.trial.between({ easier, harder })
    : easier
      ? words.trial.harder({ preset: easier })
      : words.trial.easier({ preset: harder ?? '' });
}
