import { displayName } from '../../formats/names';
import type { Player } from '../../formats/rows';
import { switchPlayer, usePlayers } from '../model/players';

interface Props {
  value: string;
  onChange?: (player: Player) => void;
  label?: string;
  /** Shows even while there is only the guest. */
  always?: boolean;
}

/** Scrolls the line of names, and not the page, until this one is in its middle. */
function reveal(chip: HTMLElement | null): void {
  const line = chip?.parentElement;
  if (!chip || !line) return;
  const [own, room] = [chip.getBoundingClientRect(), line.getBoundingClientRect()];
  line.scrollLeft += (own.left + own.right - room.left - room.right) / 2;
  line.scrollTop += (own.top + own.bottom - room.top - room.bottom) / 2;
}

/** One tap makes another of the household the current player. */
export function PlayerPicker({ value, onChange, label = 'Who is playing', always = false }: Props) {
  const players = usePlayers().all;
  if (players.length < 2 && !always) return null;
  return (
    <div className="row player-picker" role="group" aria-label={label}>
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
          <bdi>{displayName(player.name)}</bdi>
        </button>
      ))}
    </div>
  );
}
