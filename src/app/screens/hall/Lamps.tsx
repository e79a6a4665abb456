import { words } from './hall.words';

const SWAGS = 4;
const LAMPS_A_SWAG = 6;
const LAMPS = SWAGS * LAMPS_A_SWAG;
const SAG_PX = 16;
const COLOURS = ['#ffd98a', '#ff9d7a', '#8fe8ff'];

/** A string of lamps over the cabinets, of which the player's stars have lit a share. */
export function Lamps({ share }: { share: number }) {
  // The first star shows, and the last lamp waits for the last.
  const lit = share < 1 ? Math.min(LAMPS - 1, Math.ceil(share * LAMPS)) : LAMPS;
  return (
    <svg className="hall-lamps" role="img" aria-label={words.lamps({ percent: Math.round(share * 100) })}>
      <svg viewBox={`0 0 ${SWAGS} ${SAG_PX}`} height={SAG_PX} preserveAspectRatio="none">
        <path d={`M0 0${`q.5 ${2 * SAG_PX} 1 0`.repeat(SWAGS)}`} />
      </svg>
      {Array.from({ length: LAMPS }, (_, i) => {
        const along = ((i % LAMPS_A_SWAG) + 0.5) / LAMPS_A_SWAG;
        return (
          <ellipse
            key={i}
            className={i < lit ? 'lit' : undefined}
            cx={`${((i + 0.5) * 100) / LAMPS}%`}
            cy={6 + 4 * SAG_PX * along * (1 - along)}
            rx={4}
            ry={5.5}
            color={COLOURS[i % COLOURS.length]}
          />
        );
      })}
    </svg>
  );
}
