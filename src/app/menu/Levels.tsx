import { useEffect, useMemo, useRef, useState, type CSSProperties } from 'react';
import type { Mode } from '../../games/contract';
import { clamp } from '../../sim/maths';
import { currentPreset } from '../../sim/tuning';
import { useOwnBest } from '../boards/own-best';
import { DemoCanvas, StillScenesButton } from '../canvas/scenes';
import { formatMark } from '../format';
import { paths } from '../paths';
import { useMusic } from '../session/music';
import { choicesOf } from '../session/choices';
import { changeChoices, usePlayer } from '../session/players';
import { Link } from '../shell/Link';
import { Page } from '../shell/Page';
import type { GameProps } from '../shell/WithGame';

function Level({ card, game, mode, marked, onMark }: GameProps & { mode: Mode; marked: boolean; onMark: () => void }) {
  const best = useOwnBest(card, game, mode.id);
  return (
    <Link
      className="level"
      to={paths.play(card.id, { mode: mode.id })}
      aria-current={marked}
      data-primary={marked || undefined}
      onFocus={onMark}
      onPointerMove={(event) => event.currentTarget.focus({ preventScroll: true })}
      onClick={() => changeChoices(card.id, { mode: mode.id })}
    >
      <span>{mode.title}</span>
      {best && <small>{formatMark(best)}</small>}
    </Link>
  );
}

/** A game's modes as a list, with a marker that the up and down keys move. */
export function Levels({ card, game }: GameProps) {
  const [marked, setMarked] = useState(choicesOf(usePlayer(), card).mode);
  const preview = useMemo(() => ({ mode: marked.id, tuning: currentPreset(game.tuning, 'normal') }), [game, marked]);
  const list = useRef<HTMLOListElement>(null);
  useMusic(game);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const step = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0;
      if (step === 0) return;
      event.preventDefault();
      list.current?.querySelectorAll('a')[clamp(card.modes.indexOf(marked) + step, 0, card.modes.length - 1)]?.focus();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [card, marked]);
  const menu = paths.menu(card.id);
  return (
    <Page
      title="Choose a level"
      card={card}
      game={game}
      back={{ to: menu, label: 'Menu' }}
      tools={<StillScenesButton />}
    >
      <section className="panel levels" style={{ '--shape': game.field.width / game.field.height } as CSSProperties}>
        <div className="stack">
          <h1>Choose a level</h1>
          <ol ref={list}>
            {card.modes.map((mode) => (
              <li key={mode.id}>
                <Level card={card} game={game} mode={mode} marked={mode === marked} onMark={() => setMarked(mode)} />
              </li>
            ))}
          </ol>
        </div>
        <div className="stack guide-demo">
          <DemoCanvas card={card} game={game} setup={preview} />
          <p>{marked.blurb}</p>
          {/* R presses whatever a screen marks for it: elsewhere a restart, here the rules. */}
          <Link className="button quiet" to={`${menu}/how-to-play?from=levels`} data-restart>
            <kbd aria-hidden>R</kbd> Rules
          </Link>
        </div>
      </section>
    </Page>
  );
}
