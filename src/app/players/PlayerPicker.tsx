import { displayName } from '../../formats/names';
import type { Player } from '../../formats/rows';
import { switchPlayer, usePlayers } from './players';
import { reveal } from '../ui/Tabs';
import { words } from './words';

interface Props {
  value: string;
  onChange?: (player: Player) => void;
}

/** One tap makes another of the household the current player. */
export function PlayerPicker({ value, onChange }: Props) {
  const players = usePlayers().all;
  if (players.length < 2) return null;
  return (
    <div className="row player-picker" role="group" aria-label={words.whoPlays()}>
      {players.map((player) => (
        <button
          key={player.id}
          ref={player.id === value ? reveal : undefined}
          className="chip"
          aria-pressed={player.id === value}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => {
            switchPlayer(player);
            onChange?.(player);
          }}
        >
          <bdi translate="no">{displayName(player.name)}</bdi>
        </button>
      ))}
    </div>
  );
}
