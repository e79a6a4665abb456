import { useRef, useState } from 'react';
import { Link } from 'react-router-dom';
import { levelOf } from '../../../formats/experience';
import { displayName } from '../../../formats/names';
import { revised } from '../../../formats/roster';
import type { Player } from '../../../formats/rows';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import { deletePlayer, savePlayer } from '../../../storage/players';
import type { Act } from '../../base/action';
import { countOf, formatNumber } from '../../base/format';
import { paths } from '../../pages/paths';
import { putPlayer, switchPlayer, usePlayers } from '../../players/players';
import { titleAt, type Progress } from '../../runs/progress';
import { Confirm } from '../../ui/Confirm';
import { ArcadeDifficulty } from '../../players/ArcadeDifficulty';
import { NameForm } from '../../players/NameForm';

interface Props {
  player: Player;
  progress: Progress;
  current: boolean;
  /** Just added, and so opened at once for a difficulty to be chosen. */
  isNew: boolean;
  act: Act;
  onMerge: (into: Player) => void;
}

export function PlayerCard({ player, progress, current, isNew, act, onMerge }: Props) {
  const [doing, setDoing] = useState<'renaming' | 'merging' | 'deleting'>();
  const [open, setOpen] = useState(isNew);
  const name = displayName(player.name);
  const others = usePlayers().all.filter((other) => other.name && other.id !== player.id);
  const { level, into, cost } = levelOf(progress.experience);
  const renameButton = useRef<HTMLButtonElement>(null);
  function rename(next: string): void {
    setDoing(undefined);
    renameButton.current?.focus();
    act(() => savePlayer(putPlayer(revised(player, { name: next }))).then(() => `Renamed to ${next}.`));
  }
  function remove(): void {
    setDoing(undefined);
    act((onProgress) => deletePlayer(player, onProgress).then(() => `Deleted ${name}.`));
  }
  function toggle(): void {
    setOpen(!open);
    setDoing(undefined);
  }
  const opener = (label: string, task: typeof doing) => ({
    className: 'button quiet',
    'aria-expanded': doing === task,
    'aria-label': `${label} ${name}`,
    onClick: () => setDoing(doing === task ? undefined : task),
    children: label,
  });

  return (
    <li className={current ? 'card player current' : 'card player'}>
      <span className="level-ring" role="img" aria-label={`Level ${level}`}>
        {level}
      </span>
      <div>
        <h2>
          <Link to={paths.player(player.id)}>
            <bdi translate="no">{name}</bdi>
          </Link>
        </h2>
        <small>
          {titleAt(level)} · {countOf(progress.runs, 'run')} ·{' '}
          {formatNumber(Math.round(progress.ticks / TICKS_PER_SECOND / 60))} min
        </small>
        <progress value={cost ? into : 1} max={cost || 1} aria-label={`${name}’s experience`} />
        <small>
          {cost ? `${formatNumber(into)} of ${formatNumber(cost)} XP to level ${level + 1}` : 'The top level'}
        </small>
      </div>
      <div className="stack tight">
        <div className="field-row">
          <button
            className="button"
            disabled={current}
            onClick={() => switchPlayer(player)}
            aria-label={current ? undefined : `Play as ${name}`}
          >
            {current ? (
              'Playing'
            ) : (
              <span>
                Play as <bdi translate="no">{name}</bdi>
              </span>
            )}
          </button>

          <button className="button quiet" aria-label={`Edit ${name}`} aria-expanded={open} onClick={toggle}>
            Edit
          </button>
        </div>
        {open && <ArcadeDifficulty player={player} legend={`${name}’s difficulty`} />}
        {open && (
          <div className="row fill">
            {player.name && <button ref={renameButton} {...opener('Rename', 'renaming')} />}
            {others.length > 0 && (player.name || progress.runs > 0) && <button {...opener('Merge', 'merging')} />}
            {player.name && <button {...opener('Delete', 'deleting')} />}
          </div>
        )}
        {doing === 'renaming' && <NameForm label="New name" action="Save" player={player} onName={rename} />}
        {doing === 'merging' && (
          <div className="row" role="group" aria-label={`Merge ${name} into`}>
            {others.map((other) => (
              <button
                key={other.id}
                className="button quiet"
                onClick={() => {
                  setDoing(undefined);
                  onMerge(other);
                }}
              >
                Merge into <bdi translate="no">{other.name}</bdi>
              </button>
            ))}
          </div>
        )}
      </div>
      {doing === 'deleting' && (
        <Confirm
          title="Delete this player?"
          action="Delete player"
          onConfirm={remove}
          onCancel={() => setDoing(undefined)}
        >
          <bdi translate="no">{name}</bdi> and their {countOf(progress.runs, 'run')} will be gone for good, unless you
          have a backup.
        </Confirm>
      )}
    </li>
  );
}
