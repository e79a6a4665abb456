import type { CSSProperties } from 'react';
import { useSearchParams } from 'react-router-dom';
import { DEVICES } from '../../stage/input/controls';
import { DemoCanvas, PictureCanvas, StillScenesButton } from '../canvas/scenes';
import { paths } from '../paths';
import { ControlsList } from '../play/ControlsList';
import { useMusic } from '../session/music';
import { choicesOf } from '../session/choices';
import { usePlayer } from '../session/players';
import { Link } from '../shell/Link';
import { Page } from '../shell/Page';
import type { GameProps } from '../shell/WithGame';

export function HowToPlay({ card, game }: GameProps) {
  const { mode, look } = choicesOf(usePlayer(), card);
  const [params] = useSearchParams();
  useMusic(game);
  const menu = paths.menu(card.id);
  const back =
    params.get('from') === 'levels' ? { to: `${menu}/levels`, label: 'Levels' } : { to: menu, label: 'Menu' };
  const { goal, legend, tips } = game.guide;
  return (
    <Page title="How to play" card={card} game={game} back={back} tools={<StillScenesButton />}>
      <section className="panel guide" style={{ '--shape': game.field.width / game.field.height } as CSSProperties}>
        <div className="stack">
          <h1>How to play</h1>
          <p className="lead">{goal}</p>
          <ul className="legend">
            {legend.map(({ picture, title, text }) => (
              <li key={title}>
                <PictureCanvas picture={picture} look={look} />
                <strong>{title}</strong>
                <small>{text}</small>
              </li>
            ))}
          </ul>
          <div className="guide-controls">
            {DEVICES.map((device) => (
              <ControlsList key={device} game={card.id} controls={game.controls(mode.id)} device={device} />
            ))}
          </div>
          <ul className="tips">
            {tips.map((tip) => (
              <li key={tip}>{tip}</li>
            ))}
            <li>
              <kbd>P</kbd> or <kbd>Esc</kbd> pauses, <kbd>M</kbd> mutes and <kbd>F</kbd> fills the screen.
            </li>
          </ul>
        </div>
        <div className="stack guide-demo">
          <DemoCanvas card={card} game={game} />
          <Link className="button large" to={paths.play(card.id)} data-primary>
            {game.calls?.start ?? 'Play'}
          </Link>
        </div>
      </section>
    </Page>
  );
}
