import { useRef, useState } from 'react';
import { newId, type Player } from '../../storage/rows';
import type { JudgedRun } from '../../storage/runs';
import { keepRun } from '../session/finished';
import { findByName, nameProblem, tidyName } from '../session/names';
import { everyone, revised, switchPlayer, usePlayers } from '../session/players';
import { PlayerSwitch } from '../play/PlayerSwitch';

/** Gives the run to a player, new or known. No other run changes hands, and nobody is renamed. */
export function NameField({ run, onEnter }: { run: JudgedRun; onEnter: () => void }) {
  const owner = usePlayers((players) => everyone(players).find((player) => player.id === run.row.playerId)?.name);
  const [draft, setDraft] = useState<string>();
  const [problem, setProblem] = useState<string | null>(null);
  /** A player made on this screen has only this run, so a second spelling corrects the first. */
  const madeHere = useRef<Player>(undefined);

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
    const known = findByName(everyone(players), name);
    if (known) giveTo(known);
    else giveTo((madeHere.current = revised(madeHere.current ?? { ...players.current, id: newId() }, { name })));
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
      <PlayerSwitch value={run.row.playerId} onChange={giveTo} label="Whose run this is" />
    </div>
  );
}
