import type { Card } from '../../games/contract';
import { Plate } from '../shell/Plate';
import { useGame } from '../shell/WithGame';
import type { Progress } from './progress';

export function Badges({ card, progress }: { card: Card; progress: Progress }) {
  const game = useGame(card);
  return (
    <section className="badge-shelf" aria-label={card.title}>
      <Plate card={card} />
      <ul>
        {game?.badges.map(({ id, title, task }) => {
          const earned = progress.badges.has(`${card.id}/${id}`);
          return (
            <li key={id} className={earned ? 'badge earned' : 'badge'}>
              <i className="medal" data-game={card.id} role="img" aria-label={earned ? 'Earned' : 'Not yet earned'} />
              <strong>{title}</strong>
              <small>{task}</small>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
