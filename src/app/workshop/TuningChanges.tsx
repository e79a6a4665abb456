import type { Game } from '../../games/contract';
import { namedKnobs, type NamedKnob } from '../../games/naming';
import { currentPreset, knobValue, type Tuning } from '../../sim/tuning';
import { formatKnob } from '../base/format';
import { words } from './words';
import { rich } from '../ui/rich';

/** A measure in the rules' own units means nothing to a player, so it is given as a share of Normal's. */
function describe(knob: NamedKnob, value: number, normal: number): string {
  if (!knob.raw) return words.against({ value: formatKnob(knob, value), normal: formatKnob(knob, normal) });
  return normal === 0 ? words.some() : words.share({ percent: Math.round((100 * value) / normal) });
}

/** How a custom difficulty differs from Normal. */
export function TuningChanges({ game, mode, tuning }: { game: Game; mode: string; tuning: Tuning }) {
  const normal = currentPreset(game.tuning, 'normal');
  const valueIn = (its: Tuning, id: string): number => knobValue(game.tuning, its, id);
  const changed = namedKnobs(game, mode).filter(([id]) => valueIn(tuning, id) !== valueIn(normal, id));
  if (changed.length === 0) return <small>{words.none()}</small>;
  return (
    <ul className="bullets" aria-label={words.changes()}>
      {changed.map(([id, knob]) => (
        <li key={id}>
          {rich(words.change, {
            knob: knob.label,
            value: <strong>{describe(knob, valueIn(tuning, id), valueIn(normal, id))}</strong>,
          })}
        </li>
      ))}
    </ul>
  );
}
