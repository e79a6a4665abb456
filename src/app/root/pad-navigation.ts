import { Pad } from '../../runtime/input/controls';
import { noteDevice } from '../base/activity';
import { activate } from '../ui/focus';
import { speaker } from '../settings/music';
import { heldButtons, usePads } from '../settings/pads';

/** A held direction repeats. Counting beats, and not time, keeps a stall from turning one press into two. */
const REPEAT_MS = 110;
const REPEAT_AFTER_BEATS = 4;

const DIRECTIONS: Readonly<Record<number, [number, number]>> = {
  [Pad.up]: [0, -1],
  [Pad.down]: [0, 1],
  [Pad.left]: [-1, 0],
  [Pad.right]: [1, 0],
};

const FOCUSABLE = 'a[href], button:enabled, input:enabled, select:enabled, summary, [tabindex="0"]';

/** How far `to` lies from `from` in a direction, with sideways distance weighing more; Infinity if it is not that way. */
function distanceTowards(from: DOMRect, to: DOMRect, [dx, dy]: [number, number]): number {
  const ahead =
    dx * (to.x + to.width / 2 - from.x - from.width / 2) + dy * (to.y + to.height / 2 - from.y - from.height / 2);
  const gapX = Math.max(to.left - from.right, from.left - to.right);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const [along, aside] = dx ? [gapX, gapY] : [gapY, gapX];
  return ahead > 1 && along > -8 ? along + Math.max(0, aside) * 3 + ahead / 100 : Infinity;
}

/** A small box or a slider counts as its whole label, as it does to the eye. */
const rectOf = (element: Element): DOMRect => (element.closest('label') ?? element).getBoundingClientRect();

function moveFocus(direction: [number, number]): void {
  const scope = document.querySelector('dialog[open]') ?? document;
  const candidates = [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => element.getClientRects().length > 0,
  );
  const current = candidates.find((element) => element === document.activeElement);
  const from = current && rectOf(current);
  const distances = candidates.map((element) => (from ? distanceTowards(from, rectOf(element), direction) : Infinity));
  const least = Math.min(...distances);
  const first = candidates.find((element) => element.closest('main')) ?? candidates[0];
  const nearest = current ? candidates[least < Infinity ? distances.indexOf(least) : -1] : first;
  // Along a winding path, left and right mean the step before and the step after, wherever those lie.
  const step = current && direction[0] ? candidates[candidates.indexOf(current) + direction[0]] : undefined;
  const next = current?.closest('[data-path]')?.contains(step ?? null) ? step : nearest;
  if (!next) return scrollBy(0, direction[1] * 120);
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: 'nearest' });
}

/** Left and right change a slider or a list in place of leaving it. */
function adjust(element: Element | null, step: number): boolean {
  if (element instanceof HTMLInputElement && element.type === 'range') element.stepUp(step);
  else if (element instanceof HTMLSelectElement)
    element.selectedIndex = (element.selectedIndex + step + element.length) % element.length;
  else return false;
  element.dispatchEvent(new Event('change', { bubbles: true }));
  return true;
}

function onButton(button: number): void {
  const focused = document.activeElement;
  const direction = DIRECTIONS[button];
  if (button === Pad.start) {
    if (!activate('pause')) activate('primary');
  } else if (button === Pad.back) activate('back');
  // While a game or an editor has the pad, only Start and Back are the app's.
  else if (usePads.getState().takers > 0) return;
  else if (direction) {
    if (direction[0] === 0 || !adjust(focused, direction[0])) moveFocus(direction);
  } else if (button === Pad.b) {
    if (!activate('pause')) activate('back');
  } else if (button === Pad.a) {
    if (focused instanceof HTMLSelectElement) adjust(focused, 1);
    else if (focused instanceof HTMLElement && focused.matches(FOCUSABLE)) focused.click();
    else activate('primary');
  }
}

/** Lets a gamepad work every screen: directions move focus, A presses, B goes back, Start pauses. */
export function startPadNavigation(signal: AbortSignal): void {
  let repeater: ReturnType<typeof setInterval> | undefined;
  function press(buttons: number): void {
    for (const button of Object.values(Pad)) if (buttons & (1 << button)) onButton(button);
  }
  const unsubscribe = usePads.subscribe((now, before) => {
    const directions = 0b1111 << Pad.up;
    const pressed = heldButtons(now.pads) & ~heldButtons(before.pads);
    if (pressed || !(heldButtons(now.pads) & directions)) clearInterval(repeater);
    if (!pressed) return;
    let beats = 0;
    if (pressed & directions)
      repeater = setInterval(
        () => ++beats >= REPEAT_AFTER_BEATS && press(heldButtons() & pressed & directions),
        REPEAT_MS,
      );
    noteDevice('gamepad');
    speaker()?.wake();
    press(pressed);
  });
  signal.addEventListener('abort', () => {
    unsubscribe();
    clearInterval(repeater);
  });
}
