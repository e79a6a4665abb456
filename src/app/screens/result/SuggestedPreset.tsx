import { useNavigate } from 'react-router-dom';
import type { RunRow } from '../../../formats/rows';
import { DIFFICULTIES, type Difficulty } from '../../../sim/tuning';
import { formatDifficulty } from '../../base/format';
import { againPath } from '../../pages/paths';
import { changeChoices, usePlayer } from '../../players/players';
import { words } from './words';

export function SuggestedPreset({ row, preset }: { row: RunRow; preset: Difficulty }) {
  const navigate = useNavigate();
  const declined = usePlayer().games[row.game]?.declined ?? [];
  const isEasier = DIFFICULTIES.indexOf(preset) < DIFFICULTIES.findIndex((each) => each === row.difficulty);
  function accept(): void {
    changeChoices(row.game, { difficulty: preset, custom: undefined });
    void navigate(againPath(row, { difficulty: preset }), { replace: true });
  }
  return (
    <div className="card row fill" role="group" aria-label={words.suggestion.title()}>
      <span>{isEasier ? words.suggestion.easier() : words.suggestion.harder()}</span>
      <button className="button" onClick={accept}>
        {words.suggestion.accept({ difficulty: formatDifficulty({ difficulty: preset }) })}
      </button>
      <button className="button quiet" onClick={() => changeChoices(row.game, { declined: [...declined, preset] })}>
        {words.suggestion.decline()}
      </button>
    </div>
  );
}
