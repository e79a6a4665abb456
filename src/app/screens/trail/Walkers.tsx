import { round } from '../../../runtime/outfits';
import type { Place } from '../../../trail/walk';
import { formatList } from '../../base/format';
import { words } from './pier.words';
import { Paths } from './Scenery';
import { BLUE, CREAM, flat, GREEN, INK, line, ORANGE, PINK, PLUM, RED, solid, TEAL } from './scenery/parts';

export interface Walker {
  id: string;
  name: string;
  /** The one who is playing. */
  isOwn: boolean;
  /** Their next stop. With no star left to win, they stand at the pier's head. */
  at: Place | undefined;
}

const COATS = [TEAL, PINK, GREEN, ORANGE, PLUM, BLUE];

function coatOf({ id, isOwn }: Walker): string | undefined {
  const sum = Array.from(id, (letter) => letter.charCodeAt(0)).reduce((a, b) => a + b, 0);
  return isOwn ? RED : COATS[sum % COATS.length];
}

/** Those of the household who stand at one stop, as little sailors. */
export function Walkers({ walkers }: { walkers: readonly Walker[] }) {
  if (walkers.length === 0) return null;
  return (
    <div
      className="walkers"
      role="img"
      aria-label={words.here({ count: walkers.length, names: formatList(walkers.map(({ name }) => name)) })}
    >
      {walkers.map(
        (walker) =>
          !walker.isOwn && (
            <bdi key={walker.id} translate="no" style={{ borderColor: coatOf(walker) }}>
              {walker.name}
            </bdi>
          ),
      )}
      <div>
        {walkers.map((walker) => (
          <span key={walker.id} className={walker.isOwn ? 'own' : undefined}>
            <svg viewBox="-16 -46 32 48">
              <Paths
                shapes={[
                  solid('M-13 0Q-12-20 0-20T13 0Z', coatOf(walker) ?? RED),
                  line('M-9-10H9M-10-5H10', CREAM, 2),
                  solid(round(0, -27, 11), '#ffe9c4'),
                  flat(round(-3, -26, 1.5) + round(5, -26, 1.5), INK),
                  line('M-1-21.500q2 1.600 4 0', INK, 1.2),
                  solid('M-11-33l-3-8Q0-47 14-41l-3 8Z', '#ffffff'),
                  line('M-10-34H10', coatOf(walker) ?? RED, 3),
                ]}
              />
            </svg>
          </span>
        ))}
      </div>
    </div>
  );
}
