import type { GameInfo } from '../../../games/contract';
import { useModes } from '../../model/loading';
import type { Progress } from '../../model/progress';
import { Plate } from '../../widgets/Plate';

export function Badges({ info, progress }: { info: GameInfo; progress: Progress }) {
  const badges = new Set(useModes(info)?.flatMap(({ game }) => game.badges));
  return (
    <section className="badge-shelf" aria-label={info.title}>
      <Plate info={info} />
      <ul>
        {[...badges].map(({ id, title, task }) => {
          const earned = progress.badges.has(`${info.id}/${id}`);
          return (
            <li key={id} className={earned ? 'badge earned' : 'badge'}>
              <i className="medal" data-game={info.id} role="img" aria-label={earned ? 'Earned' : 'Not yet earned'} />
              <strong>{title}</strong>
              <small>{task}</small>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
