import { Link } from 'react-router-dom';
import type { GameProps } from '../../../games/contract';
import { useBoardName } from '../../boards/board-name';
import { choicesOf, originalMode } from '../../players/choices';
import { useChosenBoard } from '../../boards/chosen-board';
import { formatResult } from '../../base/format';
import { useMusic } from '../../settings/music';
import { originalPath, paths } from '../../pages/paths';
import { usePlayer } from '../../players/players';
import { BotRaces } from '../../rivals/BotRaces';
import { EncoreDoor } from '../../pages/EncoreDoor';
import { Page } from '../../pages/Page';
import { DemoCanvas, PictureCanvas, StillScenesButton } from '../../field/scenes';
import { FullscreenButton, MuteButton } from '../../settings/SystemButtons';
import { Tile, type IconName } from '../../ui/Icon';
import { More } from '../../ui/More';
import { shapeOf } from '../../ui/shape';
import { words } from './words';

export function Menu({ info, game }: GameProps) {
  const player = usePlayer();
  const [choices, mode] = [choicesOf(player, info), originalMode(player, info)];
  const { board, best } = useChosenBoard(info, mode);
  const boardName = useBoardName(game, mode, board);
  useMusic(game);
  const size = game.menu.scene ?? game.field;
  const here = paths.menu(info.id);
  const tile = (to: string, icon: IconName, label: string) => (
    <Link className="button quiet" to={to}>
      <Tile icon={icon}>{label}</Tile>
    </Link>
  );
  return (
    <Page
      title={info.title}
      info={info}
      game={game}
      className={size.width > size.height ? 'menu wide' : 'menu tall'}
      tools={<MuteButton />}
      spare
    >
      <div className="menu-scene" style={shapeOf(size)}>
        {game.menu.scene ? (
          <PictureCanvas picture={game.menu.scene} look={choices.look} />
        ) : (
          <DemoCanvas info={info} game={game} />
        )}
      </div>
      <section className="panel stack menu-panel">
        <div className="stack menu-lead">
          <h1 className="game-title">{info.title}</h1>
          <p>{info.tagline()}</p>
          <Link
            className="button large"
            to={game.menu.levelSelect ? `${here}/levels` : originalPath(player, info)}
            data-primary
          >
            <Tile icon="play">{game.words.calls?.start() ?? words.play()}</Tile>
          </Link>
          <small>{best ? words.best({ board: boardName, mark: formatResult(best) }) : boardName}</small>
        </div>
        <EncoreDoor info={info} />
        <div className="tiles menu-links">
          {tile(paths.guide(info.id, mode.id), 'help', words.guide.title())}
          {tile(`${here}/options`, 'settings', words.options.title())}
          {tile(paths.board(info.id, { board }), 'podium', words.leaderboard())}
          {tile(`${here}/look`, 'shirt', words.looks())}
        </div>
        <More>
          <div className="row fill">
            <Link className="button quiet" to={paths.practice(info.id)}>
              {words.practice.title()}
            </Link>
            <Link className="button quiet" to={paths.workshop(info.id)}>
              {words.workshop()}
            </Link>
            <Link className="button quiet wide-only" to={paths.sideBySide(info.id)}>
              {words.sideBySide()}
            </Link>
            <StillScenesButton />
            <FullscreenButton />
          </div>
          <BotRaces game={info.id} query={{ mode: mode.id }} />
          <small>{info.credit()}</small>
        </More>
      </section>
    </Page>
  );
}
