import type { ButtonName, Controls, Device, Remaps } from './controls';

/** One player's own share of the devices, when several play at once. */
export type Seat = 'left keys' | 'right keys' | 'mouse' | { pad: number };

const HALVES: Record<'left keys' | 'right keys', Record<ButtonName, string>> = {
  'left keys': { left: 'KeyA', right: 'KeyD', up: 'KeyW', down: 'KeyS', action: 'Space', alt: 'ShiftLeft' },
  'right keys': {
    left: 'ArrowLeft',
    right: 'ArrowRight',
    up: 'ArrowUp',
    down: 'ArrowDown',
    action: 'Enter',
    alt: 'ShiftRight',
  },
};

export const seatOfKey = (code: string): Seat | undefined =>
  (['left keys', 'right keys'] as const).find((half) => Object.values(HALVES[half]).includes(code));

export const padOf = (seat: Seat): number | undefined => (typeof seat === 'object' ? seat.pad : undefined);

export const deviceOf = (seat: Seat): Device =>
  typeof seat === 'object' ? 'gamepad' : seat === 'mouse' ? seat : 'keyboard';

/** Orders seats from left to right, as their players' hands lie. */
export const leftToRight = (a: Seat, b: Seat): number => across(a) - across(b);

const across = (seat: Seat): number =>
  typeof seat === 'object' ? seat.pad : { 'left keys': -1, 'right keys': 100, mouse: 101 }[seat];

export const isSameSeat = (a: Seat, b: Seat): boolean => (padOf(a) ?? a) === (padOf(b) ?? b);

/** A seat's keys take the place of the usual ones, and of any that were remapped. A spare "up" works the action. */
export function seatRemaps(controls: Controls, seat: Seat, remaps: Remaps): Remaps {
  const half = seat === 'left keys' || seat === 'right keys' ? HALVES[seat] : undefined;
  const upIsSpare = !controls.actions.some(({ button }) => button === 'up');
  const keysFor = (button: ButtonName): string[] =>
    half ? [half[button], ...(button === 'action' && upIsSpare ? [half.up] : [])] : [];
  return Object.fromEntries(
    controls.actions.map(({ button }) => [button, { ...remaps[button], keys: keysFor(button) }]),
  );
}
