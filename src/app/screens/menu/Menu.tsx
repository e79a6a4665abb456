import type { CSSProperties } from 'react';
import { formatDifficulty, formatMark } from '../../model/format';
import { DemoCanvas, PictureCanvas, StillScenesButton } from '../../widgets/scenes';
import { useOwnBest } from '../../model/best';
import { paths } from '../../model/paths';
import { useMusic } from '../../model/music';
import { choicesOf } from '../../model/choices';
import { usePlayer } from '../../model/players';
import { Link } from '../../ui/Link';
import { Page } from '../../widgets/Page';
import type { GameProps } from '../../root/WithGame';
import { BotRaces } from '../../widgets/BotRaces';

export function Menu({ info, game }: GameProps) {
  const choices = choicesOf(usePlayer(), info);
  const best = useOwnBest(info, game, choices.mode.id);
  useMusic(game);
  const { width, height } = game.menuScene ?? game.field;
  const here = paths.menu(info.id);
  return (
    <Page
      title={info.title}
      info={info}
      game={game}
      className={width > height ? 'menu wide' : 'menu tall'}
      tools={<StillScenesButton />}
    >
      <div className="menu-scene" style={{ '--shape': width / height } as CSSProperties}>
        {game.menuScene ? (
          <PictureCanvas picture={game.menuScene} look={choices.look} />
        ) : (
          <DemoCanvas info={info} game={game} />
        )}
      </div>
      <section className="panel stack menu-panel">
        <h1 className="game-title">{info.title}</h1>
        <p>{info.tagline}</p>
        <Link className="button large" to={game.levelSelect ? `${here}/levels` : paths.play(info.id)} data-primary>
          {game.calls?.start ?? 'Play'}
        </Link>
        <small>
          {choices.mode.title} · {choices.custom ? 'Custom' : formatDifficulty(choices)}
          {best && !choices.custom && ` · Best ${formatMark(best)}`}
        </small>
        <nav className="menu-links" aria-label={info.title}>
          <Link className="button" to={`${here}/how-to-play`}>
            How to play
          </Link>
          <Link className="button" to={`${here}/options`}>
            Options
          </Link>
          <Link className="button" to={paths.board(info.id)}>
            Leaderboard
          </Link>
          <Link className="button" to={paths.workshop(info.id)}>
            Workshop
          </Link>
          {game.wardrobe && (
            <Link className="button" to={`${here}/look`}>
              {game.wardrobe.title}
            </Link>
          )}
        </nav>
        <BotRaces game={info.id} />
        <small>{info.credit}</small>
      </section>
    </Page>
  );
}
