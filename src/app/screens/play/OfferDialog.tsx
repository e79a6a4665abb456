import { useId, useRef } from 'react';
import type { Game } from '../../../games/contract';
import type { NamedQuestion } from '../../../games/naming';
import { OfferCard } from '../../field/OfferCard';
import { useKeys } from '../../settings/keys';
import { words } from './words';

const focus = (dialog: HTMLDialogElement | null): void => dialog?.focus({ preventScroll: true });

interface Props {
  game: Game;
  question: NamedQuestion;
  held: Readonly<Record<string, number>>;
  isAwake: boolean;
  onPick: (index: number) => void;
  onPause: () => void;
}

/** The choice that a run is waiting on. No choice has focus until the player gives it, so Space alone picks none. */
export function OfferDialog({ game, question: { title, choices }, held, isAwake, onPick, onPause }: Props) {
  const buttons = useRef<(HTMLButtonElement | null)[]>([]);
  const focused = useRef(-1);
  const titleId = useId();

  useKeys(({ code, repeat }) => {
    if (repeat) return;
    buttons.current[Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1]?.click();
    const step = /^(Arrow(Up|Left)|Key[WA])$/.test(code) ? -1 : /^(Arrow(Down|Right)|Key[SD])$/.test(code) ? 1 : 0;
    if (step) buttons.current.at(focused.current < 0 ? 0 : (focused.current + step) % choices.length)?.focus();
  });

  return (
    <dialog ref={focus} open tabIndex={-1} className="offers" aria-labelledby={titleId}>
      <h2 id={titleId} className="panel">
        {title}
      </h2>
      {choices.map((choice, i) => (
        <button
          key={choice.id}
          ref={(button) => void (buttons.current[i] = button)}
          className="offer"
          data-offer={choice.id}
          disabled={!isAwake}
          onFocus={() => (focused.current = i)}
          onClick={() => onPick(i)}
        >
          <OfferCard game={game} choice={choice} held={held} />
          <kbd aria-hidden>{i + 1}</kbd>
        </button>
      ))}
      {/* Escape, P and Start look for this inside an open dialog. */}
      <button hidden data-pause onClick={onPause} aria-label={words.pause()} />
    </dialog>
  );
}
