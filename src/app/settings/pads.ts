import { useEffect, useEffectEvent, useLayoutEffect } from 'react';
import { create } from 'zustand';
import { asOnePad, readPads, type ConnectedPad } from '../../runtime/input/gamepad';
import { deadZone } from './input-settings';

const POLL_MS = 16;
/** With no pad in sight it looks less often. */
const SEARCH_MS = 100;

/** `takers` is how many parts of the screen want the pad for themselves, and not for moving focus. */
export const usePads = create<{ pads: readonly ConnectedPad[]; takers: number }>(() => ({ pads: [], takers: 0 }));

/** The one place where pads are read. A game calls it for each tick too, so that no press waits for the timer. */
export function pollPads(): readonly ConnectedPad[] {
  const before = usePads.getState().pads;
  const pads = readPads(before, deadZone());
  if (JSON.stringify(pads) !== JSON.stringify(before)) usePads.setState({ pads });
  return pads;
}

export function startPads(signal: AbortSignal): void {
  let timer = setTimeout(function poll() {
    timer = setTimeout(poll, usePads.getState().pads.length > 0 ? POLL_MS : SEARCH_MS);
    pollPads();
  });
  signal.addEventListener('abort', () => clearTimeout(timer));
}

/** The buttons that are down on any of the pads, with a tilted stick counted as the direction pad. */
export function heldButtons(pads = usePads.getState().pads): number {
  const { buttons, direction } = asOnePad(pads);
  return buttons | direction;
}

type Listener = (pads: readonly ConnectedPad[], before: readonly ConnectedPad[]) => void;

/** Hears each change in the pads. */
export function usePadChanges(listener: Listener): void {
  const hear = useEffectEvent(listener);
  useEffect(() => {
    return usePads.subscribe((now, before) => now.pads === before.pads || hear(now.pads, before.pads));
  }, []);
}

export function useTakesPad(isWanted = true): void {
  useLayoutEffect(() => {
    const count = (change: number): void => usePads.setState(({ takers }) => ({ takers: takers + change }));
    if (!isWanted) return undefined;
    count(1);
    return () => count(-1);
  }, [isWanted]);
}
