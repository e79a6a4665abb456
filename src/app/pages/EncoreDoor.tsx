import { Link } from 'react-router-dom';
import { encoreOf } from '../../games/catalog';
import type { GameInfo } from '../../games/contract';
import { Icon } from '../ui/Icon';
import { paths } from './paths';
import { words } from './words';

/** The way in to a game's encore, if it has one. */
export function EncoreDoor({ info }: { info: GameInfo }) {
  const encore = encoreOf(info);
  if (!encore) return null;
  return (
    <Link className="encore-door" to={paths.play(info.id, { mode: encore.id })} title={encore.blurb()}>
      <Icon name="star" />
      <small>{words.encore()}</small> <span>{encore.title()}</span>
    </Link>
  );
}
