import { Pad, worksControl } from '../../../runtime/input/controls';
import type { ConnectedPad } from '../../../runtime/input/gamepad';
import { isSameSeat, seatOfKey, type Seat } from '../../../runtime/input/seats';
import { useKeys } from '../../settings/keys';
import { usePadChanges } from '../../settings/pads';
import { words } from './side.words';

export const seatName = (seat: Seat): string =>
  typeof seat === 'object' ? words.pad({ number: seat.pad + 1 }) : words.seats[seat]();

const holdingA = (pads: readonly ConnectedPad[]): number[] =>
  pads.filter(({ buttons }) => buttons & (1 << Pad.a)).map(({ index }) => index);

/**
 * Hears each press of a pad or of a half of the keyboard. A remapping tool can show one pad as two, so pads that press
 * together are heard as one: the one that is `taken`, if any is.
 */
export function useSeatPresses(taken: readonly Seat[], onPress: (seat: Seat) => void): void {
  useKeys((event) => {
    const seat = seatOfKey(event.code);
    if (!seat || worksControl(event) || event.key === 'Shift') return;
    event.preventDefault();
    onPress(seat);
  });
  usePadChanges((pads, before) => {
    const together = holdingA(pads).flatMap((pad) => (holdingA(before).includes(pad) ? [] : { pad }));
    const seat = together.find((each) => taken.some((other) => isSameSeat(each, other))) ?? together[0];
    if (seat) onPress(seat);
  });
}
