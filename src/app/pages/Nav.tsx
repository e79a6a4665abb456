import { NavLink } from 'react-router-dom';
import { Emblem } from '../ui/Emblem';
import { words } from './words';

const PLACES = [
  ['games', '/'],
  ['trail', '/trail'],
  ['daily', '/daily'],
  ['boards', '/leaderboards'],
  ['cup', '/cup'],
] as const;

/** The five places, on every screen outside play. With `isWayBack`, Escape and a pad's B lead to the hall. */
export function Nav({ isWayBack = false }: { isWayBack?: boolean }) {
  return (
    <nav className="nav">
      {PLACES.map(([place, to]) => (
        <NavLink key={place} to={to} data-back={(isWayBack && to === '/') || undefined}>
          <Emblem name={place} />
          <span>{words.nav[place]()}</span>
        </NavLink>
      ))}
    </nav>
  );
}
