import { Link } from 'react-router-dom';
import { findGame } from '../../../games/catalog';
import { MAX_STARS } from '../../../sim/stars';
import { goalText } from '../../../trail/goal-words';
import { isOpen, type Won } from '../../../trail/progress';
import type { Place } from '../../../trail/walk';
import { formatDifficulty } from '../../base/format';
import { paths } from '../../pages/paths';
import { StopSign } from '../../trail/StopSign';
import { Emblem } from '../../ui/Emblem';
import { GameMark } from './GameMark';
import { words } from './pier.words';
import { Paths } from './Scenery';
import { GOLD, solid, star } from './scenery/parts';

const EMPTY = { fill: '#2b2650', stroke: '#e9dcc3', width: 1.5 };

function Stars({ stars }: { stars: number }) {
  const shapes = Array.from({ length: MAX_STARS }, (_, i) => {
    const side = i - (MAX_STARS - 1) / 2;
    const [x, y] = [side * 24, side ? 12 : 17];
    return i < stars ? solid(star(x, y, 13.5), GOLD) : ([star(x, y + 1, 9.5), EMPTY] as const);
  });
  return (
    <svg className="token-stars" viewBox="-36 0 72 26" aria-hidden>
      <Paths shapes={shapes} />
    </svg>
  );
}

interface Props {
  place: Place;
  won: Won;
  isNext: boolean;
  /** Its picture is drawn. Without one it can still be read out and pressed. */
  isDressed: boolean;
  /** It was pressed while its stretch is closed. */
  onClosed(): void;
}

/** A stop on the path: its game, its goal, its stars, and the preset at which they were won. */
export function StopToken({ place, won, isNext, isDressed, onClosed }: Props) {
  const [best, open] = [won.get(place.id), isOpen(won, place)];
  const stars = best?.stars ?? 0;
  const about = { game: findGame(place.game)?.title ?? '', goal: goalText(place) };
  const label =
    best && stars > 0
      ? words.stop.won({ ...about, stars, difficulty: formatDifficulty(best) })
      : words.stop[open ? 'fresh' : 'closed'](about);
  const shared = {
    className: 'token',
    'aria-label': label,
    title: label,
    'data-game': place.game,
    'data-stop': place.id,
    'data-stars': stars,
    'data-lesson': place.kind === 'lesson' ? '' : undefined,
  };
  const face = isDressed && (
    <>
      <GameMark game={place.game} />
      <span className="token-goal">
        <StopSign sign={place.sign} />
      </span>
      {best && stars > 0 && (
        <span className="token-preset">
          <Emblem name={best.difficulty} />
        </span>
      )}
      {(open || stars > 0) && <Stars stars={stars} />}
    </>
  );
  return open ? (
    <Link
      {...shared}
      to={paths.stop(place.id)}
      aria-current={isNext ? 'step' : undefined}
      data-primary={isNext || undefined}
    >
      {face}
    </Link>
  ) : (
    // The arrow keys and a pad reach it, and Tab passes it by.
    <button {...shared} aria-disabled tabIndex={-1} onClick={onClosed}>
      {face}
    </button>
  );
}
