import type { CSSProperties } from 'react';
import { formatDifficulty, formatMark } from '../format';
import { DemoCanvas, PictureCanvas, StillScenesButton } from '../canvas/scenes';
import { useOwnBest } from '../boards/own-best';
import { paths } from '../paths';
import { useMusic } from '../session/music';
import { choicesOf } from '../session/choices';
import { usePlayer } from '../session/players';
import { Link } from '../shell/Link';
import { Page } from '../shell/Page';
import type { GameProps } from '../shell/WithGame';
import { BotRaces } from './BotRaces';

export function Menu({ card, game }: GameProps) {
  const choices = choicesOf(usePlayer(), card);
  const best = useOwnBest(card, game, choices.mode.id);
  useMusic(game);
  const { width, height } = game.menuScene ?? game.field;
  const here = paths.menu(card.id);
  return (
    <Page
      title={card.title}
      card={card}
      game={game}
      className={width > height ? 'menu wide' : 'menu tall'}
      tools={<StillScenesButton />}
    >
      <div className="menu-scene" style={{ '--shape': width / height } as CSSProperties}>
        {game.menuScene ? (
          <PictureCanvas picture={game.menuScene} look={choices.look} />
        ) : (
          <DemoCanvas card={card} game={game} />
        )}
      </div>
      <section className="panel stack menu-panel">
        <h1 className="game-title">{card.title}</h1>
        <p>{card.tagline}</p>
        <Link className="button large" to={game.levelSelect ? `${here}/levels` : paths.play(card.id)} data-primary>
          {game.calls?.start ?? 'Play'}
        </Link>
        <small>
          {choices.mode.title} · {choices.custom ? 'Custom' : formatDifficulty(choices)}
          {best && !choices.custom && ` · Best ${formatMark(best)}`}
        </small>
        <nav className="menu-links" aria-label={card.title}>
          <Link className="button" to={`${here}/how-to-play`}>
            How to play
          </Link>
          <Link className="button" to={`${here}/options`}>
            Options
          </Link>
          <Link className="button" to={paths.board(card.id)}>
            Leaderboard
          </Link>
          <Link className="button" to={paths.workshop(card.id)}>
            Workshop
          </Link>
          {game.wardrobe && (
            <Link className="button" to={`${here}/look`}>
              {game.wardrobe.title}
            </Link>
          )}
        </nav>
        <BotRaces game={card.id} />
        <small>{card.credit}</small>
      </section>
    </Page>
  );
}
