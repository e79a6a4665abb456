import { useRef, useState } from 'react';
import { Link } from 'react-router-dom';
import { displayName } from '../../../formats/names';
import { revised } from '../../../formats/roster';
import type { Player } from '../../../formats/rows';
import { deletePlayer, mergePlayers, savePlayer } from '../../../storage/players';
import type { Act } from '../../base/action';
import { paths } from '../../pages/paths';
import { putPlayer, switchPlayer, usePlayers } from '../../players/players';
import type { Progress } from '../../runs/progress';
import { Confirm } from '../../ui/Confirm';
import { ArcadeDifficulty } from '../../players/ArcadeDifficulty';
import { NameForm } from '../../players/NameForm';
import { Name } from '../../players/Who';
import { rich } from '../../ui/rich';
import { MergeInto } from './merging';
import { Face } from '../../players/PlayerPicker';
import { Level } from './Level';
import { words } from './words';

type Task = 'rename' | 'merge' | 'delete';

interface Props {
  player: Player;
  progress: Progress;
  current: boolean;
  /** Just added, and so opened at once for a difficulty to be chosen. */
  isNew: boolean;
  act: Act;
}

export function PlayerCard({ player, progress, current, isNew, act }: Props) {
  const [doing, setDoing] = useState<Task>();
  const [toggled, setOpen] = useState<boolean>();
  const open = toggled ?? isNew;
  const name = displayName(player.name);
  const others = usePlayers().all.filter((other) => other.name && other.id !== player.id);
  const renameButton = useRef<HTMLButtonElement>(null);
  function rename(next: string): void {
    setDoing(undefined);
    renameButton.current?.focus();
    act(() => savePlayer(putPlayer(revised(player, { name: next }))).then(() => words.rename.done({ name: next })));
  }
  function remove(): void {
    setDoing(undefined);
    act((onProgress) => deletePlayer(player, onProgress).then(() => words.delete.done({ name })));
  }
  function toggle(): void {
    setOpen(!open);
    setDoing(undefined);
  }
  const opener = (task: Task) => ({
    className: 'button quiet',
    'aria-expanded': doing === task,
    'aria-label': words.onPlayer[task]({ name }),
    onClick: () => setDoing(doing === task ? undefined : task),
    children: words.verbs[task](),
  });

  return (
    <li className={current ? 'card player current' : 'card player'}>
      <Level name={name} progress={progress}>
        <h2>
          <Link to={paths.player(player.id)}>
            <Face player={player} /> <bdi translate="no">{name}</bdi>
          </Link>
        </h2>
      </Level>
      <div className="stack tight">
        <div className="field-row">
          <button
            className="button"
            disabled={current}
            onClick={() => switchPlayer(player)}
            aria-label={current ? undefined : words.card.playAs({ name })}
          >
            {current ? words.card.playing() : <span>{rich(words.card.playAs, { name: <Name>{name}</Name> })}</span>}
          </button>

          <button
            className="button quiet"
            aria-label={words.onPlayer.edit({ name })}
            aria-expanded={open}
            onClick={toggle}
          >
            {words.verbs.edit()}
          </button>
        </div>
        {open && <ArcadeDifficulty player={player} legend={words.card.difficulty({ name })} />}
        {open && (
          <div className="row fill">
            {player.name && <button ref={renameButton} {...opener('rename')} />}
            {others.length > 0 && (player.name || progress.runs > 0) && <button {...opener('merge')} />}
            {player.name && <button {...opener('delete')} />}
          </div>
        )}
        {doing === 'rename' && (
          <NameForm label={words.rename.label()} action={words.rename.button()} player={player} onName={rename} />
        )}
        {doing === 'merge' && (
          <MergeInto
            from={player}
            others={others}
            merge={mergePlayers}
            act={act}
            onChosen={() => setDoing(undefined)}
          />
        )}
      </div>
      {doing === 'delete' && (
        <Confirm
          title={words.delete.title()}
          action={words.delete.button()}
          onConfirm={remove}
          onCancel={() => setDoing(undefined)}
        >
          {rich(words.delete.warning, { name: <Name>{name}</Name>, count: progress.runs })}
        </Confirm>
      )}
    </li>
  );
}
