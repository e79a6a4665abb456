import { useCallback, useState } from 'react';
import { findByName, nameProblem, tidyName } from '../../../formats/names';
import { newId, type Player, type RunWithBadges } from '../../../formats/rows';
import { hasOtherRuns } from '../../../storage/boards';
import { currentPlayer, revised, switchPlayer, usePlayers } from '../../model/players';
import { useQuery } from '../../model/query';
import { keepRun } from '../../model/saving';
import { PlayerPicker } from '../../widgets/PlayerPicker';

/** Gives the run to a player, new or known. No other run changes hands, and nobody is renamed. */
export function NameField({ run, onEnter }: { run: RunWithBadges; onEnter: () => void }) {
  const owner = usePlayers((players) => players.all.find((player) => player.id === run.row.playerId)?.name);
  const [draft, setDraft] = useState<string>();
  const [problem, setProblem] = useState<string | null>(null);
  const [madeId, setMadeId] = useState('');
  const { id: runId } = run.row;
  const { data: playedOn } = useQuery(useCallback(() => hasOtherRuns(madeId, runId), [madeId, runId]));

  function giveTo(player: Player): void {
    setDraft(undefined);
    setProblem(null);
    switchPlayer(player);
    if (player.id !== run.row.playerId || player.name !== run.row.playerName) {
      keepRun({ ...run, row: { ...run.row, playerId: player.id, playerName: player.name } });
    }
  }

  function apply(): boolean {
    const name = tidyName(draft ?? '');
    const wrong = nameProblem(name);
    setProblem(wrong);
    if (wrong) return false;
    if (!name) {
      setDraft(undefined);
      return true;
    }
    const players = usePlayers.getState();
    const known = findByName(players.all, name);
    // While a player made on this screen has no other run, a second spelling corrects the first.
    const made = playedOn ? undefined : players.all.find(({ id }) => id === madeId);
    const player = known && known !== made ? known : revised(made ?? { ...currentPlayer(), id: newId() }, { name });
    if (player !== known) setMadeId(player.id);
    giveTo(player);
    return true;
  }

  return (
    <div className="stack tight">
      <label className="field">
        <span>Your name</span>
        <input
          value={draft ?? owner ?? run.row.playerName}
          placeholder="Sign your score"
          autoComplete="off"
          enterKeyHint="done"
          dir="auto"
          aria-invalid={problem !== null}
          onChange={(event) => setDraft(event.target.value)}
          onBlur={apply}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            event.preventDefault();
            // Leaving the field applies the name.
            if (nameProblem(tidyName(draft ?? ''))) apply();
            else onEnter();
          }}
        />
      </label>
      {problem && <p role="alert">{problem}</p>}
      {/* Were it to appear only as the field is left, it would push aside the button that was being pressed. */}
      <PlayerPicker value={run.row.playerId} onChange={giveTo} label="Whose run this is" always />
    </div>
  );
}
