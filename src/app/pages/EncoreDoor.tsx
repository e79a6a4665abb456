import { Link } from 'react-router-dom';
import { encoreOf } from '../../games/catalog';
import type { GameInfo } from '../../games/contract';
import { paths } from './paths';
import { words } from './words';

/** The way in to a game's encore, if it has one. */
export function EncoreDoor({ info, compact = false }: { info: GameInfo; compact?: boolean }) {
  const encore = encoreOf(info);
  if (!encore) return null;
  return (
    <Link className="encore-door" to={paths.play(info.id, { mode: encore.id })}>
      <strong>
        <span>{words.encore()}</span> <span>{encore.title()}</span>
      </strong>
      {!compact && <small>{encore.blurb()}</small>}
    </Link>
  );
}
