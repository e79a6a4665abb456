import { HANDICAPS } from '../../../formats/cup';
import { findPlayer } from '../../../formats/roster';
import { isDifficulty } from '../../../sim/tuning';
import type { Entry, Fixture } from '../../rivals/cup';
import { enteredName } from '../../rivals/cup-bots';
import { presetOptions, formatDifficulty, formatList } from '../../base/format';
import { usePlayers } from '../../players/players';
import { Select } from '../../ui/fields';
import { IconButton } from '../../ui/Icon';
import { choicesOf } from '../../players/choices';
import { words } from './words';

interface Props {
  entry: Entry;
  fixtures: readonly Fixture[];
  onChange: (entry: Entry) => void;
  onRemove: () => void;
}

export function EntryRow({ entry, fixtures, onChange, onRemove }: Props) {
  const { playerId, difficulty, handicap } = entry;
  const name = enteredName(entry);
  const player = findPlayer(usePlayers().all, playerId ?? '');
  // A player's choices go game by game.
  const own = player ? fixtures.map(({ info }) => choicesOf(player, info)) : [];
  const listOf = (items: string[]): string => formatList([...new Set(items)], { type: 'disjunction' });
  return (
    <li className="card entry" aria-label={name}>
      <strong className="lead">
        <bdi translate="no">{name}</bdi>
      </strong>
      <IconButton name="bin" label={words.setup.remove({ name })} onClick={onRemove} />
      <Select
        label={words.setup.difficulty()}
        value={difficulty ?? ''}
        options={[
          [
            '',
            playerId
              ? words.setup.own({ difficulties: listOf(own.map(formatDifficulty)) })
              : formatDifficulty({ difficulty: 'normal' }),
          ],
          ...presetOptions()
            .filter(({ id }) => playerId || id !== 'normal')
            .map(({ id, label }) => [id, label] as const),
        ]}
        onChange={(id) => onChange({ ...entry, difficulty: isDifficulty(id) ? id : undefined })}
      />
      <Select
        label={playerId ? words.setup.handicap() : words.setup.playsLike()}
        value={handicap}
        options={HANDICAPS.map((id) => [id, words.handicaps[id]()])}
        onChange={(id) => onChange({ ...entry, handicap: HANDICAPS.find((each) => each === id) ?? handicap })}
      />
      {own.some(({ speed }) => speed < 100) && (
        <small>
          {words.setup.slowed({ speeds: listOf(own.map(({ speed }) => words.setup.percent({ percent: speed }))) })}
        </small>
      )}
    </li>
  );
}
