import { useNavigate } from 'react-router-dom';
import type { RunRow } from '../../../formats/rows';
import type { Game } from '../../../games/contract';
import type { Difficulty } from '../../../sim/tuning';
import { formatDifficulty } from '../../base/format';
import { againPath } from '../../pages/paths';
import { changeChoices, usePlayer } from '../../players/players';
import { Emblem } from '../../ui/Emblem';
import { IconButton } from '../../ui/Icon';
import { words } from './words';

export function SuggestedPreset({ game, row, preset }: { game: Game; row: RunRow; preset: Difficulty }) {
  const navigate = useNavigate();
  const declined = usePlayer().games[row.game]?.declined ?? [];
  function accept(): void {
    changeChoices(row.game, { difficulty: preset, custom: undefined });
    void navigate(againPath(game, row, { difficulty: preset }), { replace: true });
  }
  return (
    <div className="row fill suggestion" role="group" aria-label={words.suggestion.title()}>
      <button className="button quiet" onClick={accept}>
        <Emblem name={preset} />
        <span>{words.suggestion.accept({ difficulty: formatDifficulty({ difficulty: preset }) })}</span>
      </button>
      <IconButton
        name="cross"
        label={words.suggestion.decline()}
        onClick={() => changeChoices(row.game, { declined: [...declined, preset] })}
      />
    </div>
  );
}
