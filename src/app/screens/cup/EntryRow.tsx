import { HANDICAPS } from '../../../formats/cup';
import { findPlayer } from '../../../formats/roster';
import { isDifficulty } from '../../../sim/tuning';
import { HANDICAP_NAMES, type Entry } from '../../rivals/cup';
import { capitalise, DIFFICULTY_OPTIONS } from '../../base/format';
import { usePlayers } from '../../players/players';
import { Select } from '../../ui/fields';
import { IconButton } from '../../ui/Icon';

interface Props {
  entry: Entry;
  onChange: (entry: Entry) => void;
  onRemove: () => void;
}

export function EntryRow({ entry, onChange, onRemove }: Props) {
  const { name, playerId, difficulty, handicap } = entry;
  const own = findPlayer(usePlayers().all, playerId ?? '')?.difficulty ?? 'normal';
  return (
    <li className="card entry" aria-label={name}>
      <strong className="lead">
        <bdi translate="no">{name}</bdi>
      </strong>
      <IconButton name="bin" label={`Remove ${name}`} onClick={onRemove} />
      <Select
        label="Difficulty"
        value={difficulty ?? ''}
        options={[
          ['', playerId ? `Own: ${capitalise(own)}` : 'Normal'],
          ...DIFFICULTY_OPTIONS.filter(({ id }) => playerId || id !== 'normal').map(
            ({ id, label }) => [id, label] as const,
          ),
        ]}
        onChange={(id) => onChange({ ...entry, difficulty: isDifficulty(id) ? id : undefined })}
      />
      <Select
        label={playerId ? 'Handicap' : 'Plays like'}
        value={handicap}
        options={HANDICAPS.map((id) => [id, HANDICAP_NAMES[id]])}
        onChange={(id) => onChange({ ...entry, handicap: HANDICAPS.find((each) => each === id) ?? handicap })}
      />
    </li>
  );
}
