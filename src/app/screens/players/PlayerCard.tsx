import { useRef, useState } from 'react';
import { levelOf } from '../../../formats/experience';
import { displayName } from '../../../formats/names';
import type { Player } from '../../../formats/rows';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import { savePlayer } from '../../../storage/players';
import { deletePlayer } from '../../../storage/runs';
import { countOf, formatNumber } from '../../model/format';
import { revised, switchPlayer } from '../../model/players';
import { titleAt, type Progress } from '../../model/progress';
import { forgetSaved } from '../../model/saving';
import { Confirm } from '../../ui/Confirm';
import { NameForm } from './NameForm';

interface Props {
  player: Player;
  progress: Progress;
  current: boolean;
  act: (action: () => Promise<string>) => void;
}

export function PlayerCard({ player, progress, current, act }: Props) {
  const [doing, setDoing] = useState<'renaming' | 'deleting'>();
  const name = displayName(player.name);
  const { level, into, cost } = levelOf(progress.experience);
  const renameButton = useRef<HTMLButtonElement>(null);
  function rename(next: string): void {
    setDoing(undefined);
    renameButton.current?.focus();
    act(() => savePlayer(revised(player, { name: next })).then(() => `Renamed to ${next}.`));
  }
  function remove(): void {
    setDoing(undefined);
    act(async () => {
      await deletePlayer(player);
      forgetSaved();
      return `Deleted ${name}.`;
    });
  }
  return (
    <li className={current ? 'card player current' : 'card player'}>
      <span className="level-ring" role="img" aria-label={`Level ${level}`}>
        {level}
      </span>
      <div>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <small>
          {titleAt(level)} · {countOf(progress.runs, 'run')} ·{' '}
          {formatNumber(Math.round(progress.ticks / TICKS_PER_SECOND / 60))} min
        </small>
      </div>
      <div className="stack tight">
        <progress value={cost ? into : 1} max={cost || 1} aria-label={`${name}’s experience`} />
        <small>
          {cost ? `${formatNumber(into)} of ${formatNumber(cost)} XP to level ${level + 1}` : 'The top level'}
        </small>
        <div className="row fill">
          <button
            className="button"
            disabled={current}
            onClick={() => switchPlayer(player)}
            aria-label={current ? undefined : `Play as ${name}`}
          >
            {current ? 'Playing' : 'Play as'}
          </button>
          {player.name && (
            <>
              <button
                ref={renameButton}
                className="button quiet"
                aria-expanded={doing === 'renaming'}
                aria-label={`Rename ${name}`}
                onClick={() => setDoing(doing ? undefined : 'renaming')}
              >
                Rename
              </button>
              <button className="button quiet" aria-label={`Delete ${name}`} onClick={() => setDoing('deleting')}>
                Delete
              </button>
            </>
          )}
        </div>
        {doing === 'renaming' && <NameForm label="New name" action="Save" player={player} onName={rename} />}
      </div>
      {doing === 'deleting' && (
        <Confirm
          title="Delete this player?"
          action="Delete player"
          onConfirm={remove}
          onCancel={() => setDoing(undefined)}
        >
          <bdi>{name}</bdi> and their {countOf(progress.runs, 'run')} will be gone for good, unless you have a backup.
        </Confirm>
      )}
    </li>
  );
}
