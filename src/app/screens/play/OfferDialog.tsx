import { useEffect, useId, useRef, useState } from 'react';
import type { Game } from '../../../games/contract';
import { nameOffer, type NamedQuestion } from '../../../games/naming';
import { findOffer, FINISH } from '../../../sim/offers';
import { createPadReader } from '../../../stage/input/gamepad';
import { deadZone } from '../../settings/input-settings';
import { Icon } from '../../ui/Icon';
import { StillPicture } from '../../field/StillPicture';

/** The choices wake once the player's hands have been still this long, so that a press meant for the game picks nothing. */
const QUIET_MS = 550;

function useQuietHands(): boolean {
  const [quiet, setQuiet] = useState(false);
  useEffect(() => {
    if (quiet) return undefined;
    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true };
    let pressedAt = performance.now();
    const readPads = createPadReader(deadZone);
    let padBefore = readPads().buttons;
    const timer = setInterval(() => {
      const { buttons } = readPads();
      if (buttons & ~padBefore) pressedAt = performance.now();
      padBefore = buttons;
      setQuiet(performance.now() - pressedAt >= QUIET_MS);
    }, 30);
    const pressed = (event: Event): void => {
      if (!(event instanceof KeyboardEvent && event.repeat)) pressedAt = performance.now();
    };
    addEventListener('keydown', pressed, options);
    addEventListener('pointerdown', pressed, options);
    return () => {
      clearInterval(timer);
      stop.abort();
    };
  }, [quiet]);
  return quiet;
}

const STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  KeyW: -1,
  KeyA: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  KeyS: 1,
  KeyD: 1,
};

interface Props {
  game: Game;
  question: NamedQuestion;
  held: Readonly<Record<string, number>>;
  onPick: (index: number) => void;
  onPause: () => void;
}

/** The choice that a run is waiting on. No choice has focus until the player gives it, so Space alone picks none. */
export function OfferDialog({ game, question: { title, choices }, held, onPick, onPause }: Props) {
  const quiet = useQuietHands();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    function onKeyDown({ code, repeat }: KeyboardEvent): void {
      if (repeat) return;
      const buttons = [...(dialog.current?.querySelectorAll<HTMLElement>('[data-offer]') ?? [])];
      buttons[Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1]?.click();
      const step = STEPS[code];
      const at = buttons.findIndex((button) => button === document.activeElement);
      if (step) buttons.at(at < 0 ? 0 : (at + step) % buttons.length)?.focus();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
  return (
    <dialog ref={dialog} open tabIndex={-1} className="offers" aria-labelledby={titleId}>
      <h2 id={titleId} className="panel">
        {title}
      </h2>
      {choices.map(({ id, note }, i) => {
        const offer = findOffer(game.offers ?? [], id);
        const named = nameOffer(game, id, (held[id] ?? 0) + 1);
        const icon = game.offers?.some((each) => each === offer) && game.offerIcon?.(id);
        return (
          <button key={id} className="offer" data-offer={id} disabled={!quiet} onClick={() => onPick(i)}>
            {icon ? <StillPicture picture={icon} /> : <Icon name={offer === FINISH ? 'flag' : 'on'} />}
            <span>
              <strong>{named.title}</strong>
              <span>{named.text}</span>
              {named.price && <em>{named.price}</em>}
              {note && <b>{note}</b>}
            </span>
            <kbd aria-hidden>{i + 1}</kbd>
          </button>
        );
      })}
      {/* Escape, P and Start look for this inside an open dialog. */}
      <button hidden data-pause onClick={onPause} aria-label="Stop for a while" />
    </dialog>
  );
}
