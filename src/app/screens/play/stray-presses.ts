import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { distance, type Point } from '../../../sim/maths';
import { Pad } from '../../../runtime/input/controls';
import { heldButtons, usePadChanges } from '../../settings/pads';
import { shortcutOf } from '../../settings/shortcut-keys';

/** A cover wakes this long after it appears. Presses that follow each other within it are one burst. */
const GUARD_MS = 550;
/** A thumb that taps on without looking stays within this. */
const SAME_PLACE_PX = 48;

interface Press extends Point {
  source: string;
  atMs: number;
  /** It was made in play, or goes on from one that was. */
  isForGame: boolean;
  /** It was made before the cover woke. */
  isEarly: boolean;
}

interface Guard {
  /** The cover has been up for long enough to be seen. That is counted once. */
  isAwake: boolean;
  /** The last press was made before it woke. */
  isEarly(): boolean;
  /** The last press goes on with a burst that began in play and has not moved, as of a thumb still flapping. */
  isForGame(): boolean;
}

/** Guards what comes up over a run, an offer or the pause menu, each known by a text of its own. */
export function useStrayPresses(cover: string | null): Guard {
  const [woken, setWoken] = useState<string | null>(null);
  const isAwake = cover !== null && woken === cover;
  const last = useRef<Press>(undefined);
  const recent = (): Press | undefined =>
    last.current && Date.now() - last.current.atMs < GUARD_MS ? last.current : undefined;

  function note(source: string, at: Point = { x: 0, y: 0 }): void {
    const before = recent();
    const goesOn = before?.isForGame === true && before.source === source && distance(before, at) < SAME_PLACE_PX;
    last.current = { ...at, source, atMs: Date.now(), isForGame: cover === null || goesOn, isEarly: !isAwake };
  }

  const hear = useEffectEvent((event: PointerEvent | KeyboardEvent): void => {
    const asksToPause =
      event instanceof KeyboardEvent
        ? event.key === 'Escape' || shortcutOf(event) === 'pause'
        : event.target instanceof Element && event.target.closest('[data-pause]');
    if (asksToPause) last.current = undefined;
    else if (!(event instanceof KeyboardEvent)) note('pointer', { x: event.clientX, y: event.clientY });
    else if (!event.repeat && /^(Space|Enter|Digit|Numpad)/.test(event.code)) note(event.code);
  });
  usePadChanges((pads, before) => {
    const pressed = heldButtons(pads) & ~heldButtons(before);
    if (pressed & (1 << Pad.start)) last.current = undefined;
    else if (pressed & (1 << Pad.a)) note('pad');
  });
  useEffect(() => {
    const stop = new AbortController();
    for (const type of ['pointerdown', 'keydown'] as const)
      addEventListener(type, (event) => hear(event), { signal: stop.signal, capture: true });
    return () => stop.abort();
  }, []);

  useEffect(() => {
    const timer = setTimeout(() => setWoken(cover), cover === null ? 0 : GUARD_MS);
    return () => clearTimeout(timer);
  }, [cover]);

  return { isAwake, isEarly: () => recent()?.isEarly === true, isForGame: () => recent()?.isForGame === true };
}
