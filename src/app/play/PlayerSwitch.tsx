import type { Player } from '../../storage/rows';
import { displayName, everyone, switchPlayer, usePlayers } from '../session/players';

interface Props {
  value: string;
  onChange?: (player: Player) => void;
  label?: string;
  /** Shows even while there is only the guest. */
  always?: boolean;
}

/** One tap makes another of the household the current player. */
export function PlayerSwitch({ value, onChange, label = 'Who is playing', always = false }: Props) {
  const players = everyone(usePlayers());
  if (players.length < 2 && !always) return null;
  return (
    <div className="row player-switch" role="group" aria-label={label}>
      {players.map((player) => (
        <button
          key={player.id}
          className="chip"
          aria-pressed={player.id === value}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => {
            switchPlayer(player);
            onChange?.(player);
          }}
        >
          <bdi>{displayName(player.name)}</bdi>
        </button>
      ))}
    </div>
  );
}
