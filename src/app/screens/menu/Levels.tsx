import { useMemo, useRef, useState } from 'react';
import { Link } from 'react-router-dom';
import type { GameInfo, GameProps, Mode } from '../../../games/contract';
import { clamp } from '../../../sim/maths';
import { currentPreset } from '../../../sim/tuning';
import { originalMode } from '../../players/choices';
import { useChosenBoard } from '../../boards/chosen-board';
import { formatResult } from '../../base/format';
import { useMusic } from '../../settings/music';
import { paths } from '../../pages/paths';
import { changeChoices, usePlayer } from '../../players/players';
import { Page } from '../../pages/Page';
import { DemoCanvas, StillScenesButton } from '../../field/scenes';
import { useKeys } from '../../settings/keys';
import { shapeOf } from '../../ui/shape';
import { words } from './words';

function Level({ info, mode, marked, onMark }: { info: GameInfo; mode: Mode; marked: boolean; onMark: () => void }) {
  const { best } = useChosenBoard(info, mode);
  return (
    <Link
      className="level"
      to={paths.play(info.id, { mode: mode.id })}
      aria-current={marked}
      data-primary={marked || undefined}
      onFocus={onMark}
      onPointerMove={(event) => event.currentTarget.focus({ preventScroll: true })}
      onClick={() => changeChoices(info.id, { mode: mode.id })}
    >
      <span>{mode.title()}</span>
      {best && <small>{formatResult(best)}</small>}
    </Link>
  );
}

/** A game's modes as a list, with a marker that the up and down keys move. */
export function Levels({ info, game }: GameProps) {
  const modes = useMemo((): Mode[] => info.modes.filter((mode) => mode.kind !== 'encore'), [info]);
  const [marked, setMarked] = useState(originalMode(usePlayer(), info));
  const preview = useMemo(() => ({ mode: marked.id, tuning: currentPreset(game.tuning, 'normal') }), [game, marked]);
  const list = useRef<HTMLOListElement>(null);
  useMusic(game);
  useKeys((event) => {
    const step = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0;
    if (step === 0) return;
    event.preventDefault();
    list.current?.querySelectorAll('a')[clamp(modes.indexOf(marked) + step, 0, modes.length - 1)]?.focus();
  });
  const menu = paths.menu(info.id);
  return (
    <Page
      title={words.levels.title()}
      info={info}
      game={game}
      back={{ to: menu, label: words.menu() }}
      tools={<StillScenesButton />}
    >
      <section className="panel with-demo levels" style={shapeOf(game.field)}>
        <div className="stack">
          <h1>{words.levels.title()}</h1>
          <ol ref={list}>
            {modes.map((mode) => (
              <li key={mode.id}>
                <Level info={info} mode={mode} marked={mode === marked} onMark={() => setMarked(mode)} />
              </li>
            ))}
          </ol>
        </div>
        <div className="stack demo">
          <DemoCanvas info={info} game={game} setup={preview} />
          <p>{marked.blurb()}</p>
          {/* R presses whatever a screen marks for it: elsewhere a restart, here the rules. */}
          <Link className="button quiet" to={`${menu}/how-to-play?from=levels&mode=${marked.id}`} data-restart>
            <kbd aria-hidden>R</kbd> {words.levels.rules()}
          </Link>
        </div>
      </section>
    </Page>
  );
}
