import { Link } from 'react-router-dom';
import { paths } from '../../pages/paths';
import { words as trailWords } from '../../trail/words';
import { Deck } from './Deck';
import { DECK, FOOT_Y } from './layout';
import { words } from './pier.words';
import { Paths, Scenery, units } from './Scenery';
import { GOLD, line, PINK, RED, repeat, type Piece } from './scenery/parts';
import { lighthouse } from './scenery/rides';
import { useMovingInSight } from './scrolling';
import { Walkers, type Walker } from './Walkers';

const WIDTH = 400;
const SPOT = { x: 180, y: DECK.middle };

function rays(y: number, inner: number, outer: number): string {
  const at = (i: number, reach: number): string =>
    `${Math.round(Math.cos(i * 0.4488) * reach)} ${Math.round(y + Math.sin(i * 0.4488) * reach)}`;
  return repeat(14, (i) => `M${at(i, inner)}L${at(i, outer)}`);
}

const burst = (colour: string): Piece => ({
  width: 110,
  height: 110,
  layers: [
    { shapes: [line(rays(-55, 26, 50), colour, 3), line(rays(-55, 10, 18), '#fffbe6', 2)], motion: 'bloom', pivot: 55 },
  ],
});

const BURSTS = [
  { piece: burst(PINK), x: 50, y: 190 },
  { piece: burst(GOLD), x: 300, y: 170 },
  { piece: burst('#6fe3ff'), x: 350, y: 290 },
];
const MARK = [line(rays(0, 13, 23), GOLD, 2.5), line(rays(0, 4, 8), PINK, 2)];

interface Props {
  ended: boolean;
  /** No stop has a star left. */
  isNext: boolean;
  walkers: readonly Walker[];
}

/** The end of the pier, where the fireworks can be watched again. */
export function PierHead({ ended, isNext, walkers }: Props) {
  const [head, moving] = useMovingInSight<HTMLDivElement>();
  const mark = (
    <svg className="game-mark" viewBox="-32 -32 64 64" aria-hidden>
      <Paths shapes={MARK} />
    </svg>
  );
  return (
    <div ref={head} className={moving ? 'stretch head moving' : 'stretch head'} style={units({ w: WIDTH })}>
      <div aria-hidden>
        <Deck width={WIDTH} colour={RED} planks="#85474a" calls={[{ ...SPOT, stars: ended ? 3 : 0 }]} isHead />
        <div className="afloat">{ended && BURSTS.map((each) => <Scenery key={each.x} {...each} lit />)}</div>
        <Scenery piece={lighthouse} x={SPOT.x} y={FOOT_Y} lit={ended} />
      </div>
      <div className="spot showpiece" style={units(SPOT)}>
        {ended ? (
          <Link
            className="token"
            to={paths.fireworks()}
            aria-label={trailWords.fireworks()}
            title={trailWords.fireworks()}
            data-primary={isNext || undefined}
          >
            {mark}
          </Link>
        ) : (
          <button
            className="token"
            aria-label={words.ending.closed()}
            title={words.ending.closed()}
            aria-disabled
            tabIndex={-1}
          >
            {mark}
          </button>
        )}
        <Walkers walkers={walkers.filter(({ at }) => !at)} />
      </div>
    </div>
  );
}
