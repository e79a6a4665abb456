import { Link } from 'react-router-dom';
import { BOT_LEVELS } from '../../sim/bot-levels';
import { words as baseWords } from '../base/words';
import { paths } from '../pages/paths';
import { words } from './bot-races.words';

/** Rivals for a player who has no runs to race yet. */
export function BotRaces({ game, query = {} }: { game: string; query?: Record<string, string | undefined> }) {
  return (
    <div className="row bot-races" role="group" aria-label={words.group()}>
      <small>{words.lead()}</small>
      {BOT_LEVELS.map((bot) => (
        <Link key={bot} to={paths.play(game, { ...query, bot })} aria-label={words.race[bot]()}>
          {baseWords.bots[bot]()}
        </Link>
      ))}
    </div>
  );
}
