import { useState, type CSSProperties } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { Game, ModeProps } from '../../../games/contract';
import { DEVICES, type Device } from '../../../stage/input/controls';
import { useActivity } from '../../base/activity';
import { choicesOf } from '../../players/choices';
import { useMusic } from '../../settings/music';
import { paths } from '../../pages/paths';
import { usePlayer } from '../../players/players';
import { ControlsList } from '../../settings/ControlsList';
import { Page } from '../../pages/Page';
import { DemoCanvas, PictureCanvas, StillScenesButton } from '../../field/scenes';
import { StillPicture } from '../../field/StillPicture';

function OfferList({ game }: { game: Game }) {
  const [open, setOpen] = useState(false);
  const offers = game.offers?.filter(({ instant }) => !instant) ?? [];
  return (
    <details className="offer-list" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>All {offers.length} picks</summary>
      <ul>
        {open &&
          offers.map(({ id, title, ranks, price }) => (
            <li key={id}>
              {game.offerIcon && <StillPicture picture={game.offerIcon(id)} />}
              <small>
                <strong>{title}</strong> <span>{ranks[0]}</span> <em>{price}</em>
              </small>
            </li>
          ))}
      </ul>
    </details>
  );
}

export function HowToPlay({ info, game, mode }: ModeProps) {
  const { look } = choicesOf(usePlayer(), info);
  const [params] = useSearchParams();
  useMusic(game);
  const menu = paths.menu(info.id);
  const back =
    params.get('from') === 'levels' ? { to: `${menu}/levels`, label: 'Levels' } : { to: menu, label: 'Menu' };
  // As it was on arrival, so that nothing moves under a press.
  const [used] = useState(() => useActivity.getState().device);
  const inHand: Device[] = used === 'mouse' || used === 'keyboard' ? ['mouse', 'keyboard'] : [used];
  const controlsOf = (device: Device) => (
    <ControlsList key={device} game={info.id} controls={game.controls(mode.id)} device={device} />
  );
  const { goal, legend, tips } = game.guide;
  return (
    <Page title="How to play" info={info} game={game} back={back} tools={<StillScenesButton />}>
      <section
        className="panel with-demo guide"
        style={{ '--shape': game.field.width / game.field.height } as CSSProperties}
      >
        <div className="stack">
          <h1>{mode.load ? `How to play ${mode.title}` : 'How to play'}</h1>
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
          <div className="guide-controls">{inHand.map(controlsOf)}</div>
          <details>
            <summary>Other controls</summary>
            <div className="guide-controls">
              {DEVICES.filter((device) => !inHand.includes(device)).map(controlsOf)}
              <small>
                <kbd>P</kbd> or <kbd>Esc</kbd> pauses, <kbd>M</kbd> mutes and <kbd>F</kbd> fills the screen.
              </small>
            </div>
          </details>
          {game.offers && <OfferList game={game} />}
          <ul className="tips">
            {tips.map((tip) => (
              <li key={tip}>{tip}</li>
            ))}
          </ul>
        </div>
        <div className="stack demo">
          <DemoCanvas info={info} game={game} />
          <Link
            className="button large"
            to={paths.play(info.id, { mode: params.get('mode') ?? undefined })}
            data-primary
          >
            {game.calls?.start ?? 'Play'}
          </Link>
        </div>
      </section>
    </Page>
  );
}
