import type { CSSProperties } from 'react';
import { displayName } from '../../formats/names';
import type { Player } from '../../formats/rows';
import { hashText } from '../../sim/hash';
import { Icon } from '../ui/Icon';
import { reveal } from '../ui/Tabs';
import { switchPlayer, usePlayers } from './players';
import { words } from './words';

/** A player's own colour and first letters, which a child knows before they can read. */
export function Face({ player: { id, name } }: { player: Pick<Player, 'id' | 'name'> }) {
  const [first, second] = new Intl.Segmenter().segment(name);
  const letters = `${first?.segment ?? ''}${second?.segment ?? ''}`;
  return (
    <i className="face" data-letters={letters} style={{ '--hue': hashText(id, 0) % 360 } as CSSProperties} aria-hidden>
      {!name && <Icon name="player" />}
    </i>
  );
}

/** One tap makes another of the household the current player. */
export function PlayerPicker({ value, onChange }: { value: string; onChange?: (player: Player) => void }) {
  // The guest comes last, where a phone may have no room for them.
  const players = usePlayers().all.toSorted((a, b) => Number(!a.name) - Number(!b.name));
  return (
    <div className="player-picker" role="group" aria-label={words.whoPlays()}>
      {players.map((player) => (
        <button
          key={player.id}
          className={player.name ? undefined : 'guest'}
          ref={player.id === value ? reveal : undefined}
          aria-label={displayName(player.name)}
          aria-pressed={player.id === value}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => {
            switchPlayer(player);
            onChange?.(player);
          }}
        >
          <Face player={player} />
          <bdi translate="no">{displayName(player.name)}</bdi>
        </button>
      ))}
    </div>
  );
}
