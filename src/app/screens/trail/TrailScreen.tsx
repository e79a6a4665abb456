import { Link } from 'react-router-dom';
import { goalText } from '../../../trail/goal-words';
import { starsAt } from '../../../trail/progress';
import { WALK } from '../../../trail/walk';
import { Page } from '../../pages/Page';
import { paths } from '../../pages/paths';
import { usePlayer } from '../../players/players';
import { useTrail } from '../../trail/stars';
import { StopSign } from '../../trail/StopSign';
import { words } from '../../trail/words';
import { Stars } from '../../ui/Stars';

export function TrailScreen() {
  const trail = useTrail(usePlayer().id);
  return (
    <Page title={words.trail()} back="sign">
      <ol className="panel stack">
        {trail &&
          WALK.map((place) => (
            <li
              key={place.id}
              data-stop={place.id}
              data-stars={starsAt(trail.won, place)}
              data-lesson={place.kind === 'lesson' ? '' : undefined}
            >
              <Link to={paths.stop(place.id)}>
                <StopSign sign={place.sign} />
                <span>{goalText(place)}</span>
                <Stars count={starsAt(trail.won, place)} />
              </Link>
            </li>
          ))}
      </ol>
    </Page>
  );
}
