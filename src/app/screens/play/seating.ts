import { useEffect, useEffectEvent } from 'react';
import { isForeignKey, Pad } from '../../../stage/input/controls';
import { connectedPads } from '../../../stage/input/gamepad';
import { seatOfKey, type Seat } from '../../../stage/input/seats';

export const seatName = (seat: Seat): string =>
  typeof seat === 'object'
    ? `Pad ${seat.pad + 1}`
    : { 'left keys': 'W A S D and Space', 'right keys': 'Arrows and Enter', mouse: 'Mouse' }[seat];

/** Hears each press of a pad or of a half of the keyboard. */
export function useSeatPresses(onPress: (seat: Seat) => void): void {
  const hear = useEffectEvent(onPress);
  useEffect(() => {
    const stop = new AbortController();
    function onKeyDown(event: KeyboardEvent): void {
      const seat = seatOfKey(event.code);
      const isOnControl =
        event.target instanceof Element && event.target.closest('button, a') && /Space|Enter/.test(event.code);
      if (!seat || isForeignKey(event) || isOnControl || event.key === 'Shift') return;
      event.preventDefault();
      hear(seat);
    }
    addEventListener('keydown', onKeyDown, { signal: stop.signal });
    let request = requestAnimationFrame(function poll() {
      request = requestAnimationFrame(poll);
      for (const { index, buttons } of connectedPads()) if (buttons[Pad.a]?.pressed) hear({ pad: index });
    });
    return () => {
      stop.abort();
      cancelAnimationFrame(request);
    };
  }, []);
}
