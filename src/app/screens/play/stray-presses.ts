import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { distance, type Point } from '../../../sim/maths';
import { Pad } from '../../../runtime/input/controls';
import { heldButtons, usePadChanges } from '../../settings/pads';

/** The choices wake this long after they appear. Presses that follow each other within it are one burst. */
const GUARD_MS = 550;
/** A thumb that taps on without looking stays within this. */
const SAME_PLACE_PX = 48;

interface Press extends Point {
  source: string;
  atMs: number;
  /** It was made in play, or goes on from one that was. */
  isForGame: boolean;
  /** It was made before the choices woke. */
  isEarly: boolean;
}

/**
 * Guards a run's offers, each known by a text of its own. The guard is counted once. After it, only a burst that began
 * in play and has not moved, such as a thumb still flapping, is taken as stray.
 */
export function useOfferGuard(offer: string | null): { isAwake: boolean; isStray: () => boolean } {
  const [woken, setWoken] = useState<string | null>(null);
  const isAwake = offer !== null && woken === offer;
  const last = useRef<Press>(undefined);
  const recent = (): Press | undefined =>
    last.current && Date.now() - last.current.atMs < GUARD_MS ? last.current : undefined;

  function note(source: string, at: Point = { x: 0, y: 0 }): void {
    const before = recent();
    const goesOn = before?.isForGame === true && before.source === source && distance(before, at) < SAME_PLACE_PX;
    last.current = { ...at, source, atMs: Date.now(), isForGame: offer === null || goesOn, isEarly: !isAwake };
  }

  const hear = useEffectEvent((event: PointerEvent | KeyboardEvent): void => {
    if (!(event instanceof KeyboardEvent)) note('pointer', { x: event.clientX, y: event.clientY });
    else if (!event.repeat && /^(Space|Enter|Digit|Numpad)/.test(event.code)) note(event.code);
  });
  usePadChanges((pads, before) => {
    if (heldButtons(pads) & ~heldButtons(before) & (1 << Pad.a)) note('pad');
  });
  useEffect(() => {
    const stop = new AbortController();
    for (const type of ['pointerdown', 'keydown'] as const)
      addEventListener(type, (event) => hear(event), { signal: stop.signal, capture: true });
    return () => stop.abort();
  }, []);

  useEffect(() => {
    const timer = setTimeout(() => setWoken(offer), offer === null ? 0 : GUARD_MS);
    return () => clearTimeout(timer);
  }, [offer]);

  return { isAwake, isStray: () => Boolean(recent()?.isForGame || recent()?.isEarly) };
}
