import { useState } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { Game, ModeProps } from '../../../games/contract';
import { nameOffer } from '../../../games/naming';
import { DEVICES, type Device } from '../../../runtime/input/controls';
import { useActivity } from '../../base/activity';
import { OfferLines } from '../../field/Picks';
import { choicesOf } from '../../players/choices';
import { useMusic } from '../../settings/music';
import { paths } from '../../pages/paths';
import { usePlayer } from '../../players/players';
import { ControlsList } from '../../settings/ControlsList';
import { Page } from '../../pages/Page';
import { DemoCanvas, PictureCanvas, StillScenesButton } from '../../field/scenes';
import { encoreOf } from '../../../games/catalog';
import { rich } from '../../ui/rich';
import { lessonOf } from '../../../trail/walk';
import { Icon } from '../../ui/Icon';
import { shapeOf } from '../../ui/shape';
import { words } from './words';

const SHORTCUT_KEYS = { pause: <kbd>P</kbd>, escape: <kbd>Esc</kbd>, mute: <kbd>M</kbd>, fullscreen: <kbd>F</kbd> };

function OfferList({ game }: { game: Game }) {
  const [open, setOpen] = useState(false);
  const offers = (game.offers ?? [])
    .filter(({ instant }) => !instant)
    .map(({ id }) => ({ id, ...nameOffer(game, id) }));
  return (
    <details className="offer-list" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{words.guide.picks({ count: offers.length })}</summary>
      {open && <OfferLines game={game} offers={offers} />}
    </details>
  );
}

export function HowToPlay({ info, game, mode }: ModeProps) {
  const { look } = choicesOf(usePlayer(), info);
  const [params] = useSearchParams();
  useMusic(game);
  const encore = encoreOf(info);
  const lesson = lessonOf(info.id, mode.kind === 'encore');
  const menu = paths.menu(info.id);
  const back =
    params.get('from') === 'levels'
      ? { to: `${menu}/levels`, label: words.levels.back() }
      : { to: menu, label: words.menu() };
  // As it was on arrival, so that nothing moves under a press.
  const [used] = useState(() => useActivity.getState().device);
  const inHand: Device[] = used === 'mouse' || used === 'keyboard' ? ['mouse', 'keyboard'] : [used];
  const controlsOf = (device: Device) => (
    <ControlsList key={device} game={info.id} controls={game.controls(mode.id)} device={device} />
  );
  const { goal, legend, tips } = game.words;
  return (
    <Page title={words.guide.title()} info={info} game={game} back={back} tools={<StillScenesButton />}>
      <section className="panel with-demo guide" style={shapeOf(game.field)}>
        <div className="stack">
          <h1>{mode.kind === 'encore' ? words.guide.encore({ encore: mode.title() }) : words.guide.title()}</h1>
          <p className="lead">{goal()}</p>
          {lesson && (
            <Link className="button" to={paths.stop(lesson.id)}>
              <Icon name="touch" />
              <span>{words.guide.lesson()}</span>
            </Link>
          )}
          <ul className="legend">
            {Object.entries(game.legend).map(([id, picture]) => (
              <li key={id}>
                <PictureCanvas picture={picture} look={look} />
                <strong>{legend[id]?.title()}</strong>
                <small>{legend[id]?.text()}</small>
              </li>
            ))}
          </ul>
          <div className="guide-controls">{inHand.map(controlsOf)}</div>
          <details>
            <summary>{words.guide.otherControls()}</summary>
            <div className="guide-controls">
              {DEVICES.filter((device) => !inHand.includes(device)).map(controlsOf)}
              <small>{rich(words.guide.shortcuts, SHORTCUT_KEYS)}</small>
            </div>
          </details>
          {game.offers && <OfferList game={game} />}
          <ul className="tips">
            {Object.entries(tips).map(([id, tip]) => (
              <li key={id}>{tip()}</li>
            ))}
          </ul>
          {encore && encore !== mode && (
            <Link to={paths.guide(info.id, encore.id)}>{words.guide.encore({ encore: encore.title() })}</Link>
          )}
        </div>
        <div className="stack demo">
          <DemoCanvas info={info} game={game} />
          <Link
            className="button large"
            to={paths.play(info.id, { mode: params.get('mode') ?? undefined })}
            data-primary
          >
            {game.words.calls?.start() ?? words.play()}
          </Link>
        </div>
      </section>
    </Page>
  );
}
