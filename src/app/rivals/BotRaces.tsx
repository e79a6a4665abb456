import { Link } from 'react-router-dom';
import { BOT_LEVELS } from '../../sim/bots';
import { capitalise } from '../base/format';
import { paths } from '../pages/paths';

/** Rivals for a player who has no runs to race yet. */
export function BotRaces({ game, query = {} }: { game: string; query?: Record<string, string | undefined> }) {
  return (
    <div className="row bot-races" role="group" aria-label="Race a bot">
      <small>Race a bot:</small>
      {BOT_LEVELS.map((bot) => (
        <Link key={bot} to={paths.play(game, { ...query, bot })} aria-label={`Race the ${bot} bot`}>
          {capitalise(bot)}
        </Link>
      ))}
    </div>
  );
}
