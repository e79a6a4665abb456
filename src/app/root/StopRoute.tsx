import { useParams, useSearchParams } from 'react-router-dom';
import { findGame } from '../../games/catalog';
import { stopMode } from '../../sim/stars';
import { findPlace } from '../../trail/walk';
import { Problem } from '../pages/Problem';
import { freshSeed } from '../play/plan';
import { PlayRoute } from '../screens/play/PlayRoute';
import { words } from './words';

/** Plays a stop of the Trail, open or not. */
export function StopRoute() {
  const [{ stop = '' }, [params]] = [useParams(), useSearchParams()];
  const info = findGame(findPlace(stop)?.game);
  if (!info)
    return (
      <Problem title={words.noStop.title()} action={{ to: '/trail', label: words.trail() }}>
        {words.noStop.text({ stop })}
      </Problem>
    );
  const kept = [...params].filter(([name]) => ['difficulty', 'speed', 'from', 'resume'].includes(name));
  const query = new URLSearchParams([['mode', stopMode(stop)], ...kept]);
  return <PlayRoute info={info} query={String(query)} newSeed={freshSeed} />;
}
