import { isForeignKey } from '../../runtime/input/controls';
import { noteDevice } from '../base/activity';
import { shortcutOf } from '../settings/shortcut-keys';
import { activate } from '../ui/focus';
import { runShortcut } from '../settings/shortcuts';

// Screens take part by marking a button or link: see `activate`.
function onKeyDown(event: KeyboardEvent): void {
  if (isForeignKey(event) || event.defaultPrevented) return;
  noteDevice('keyboard');
  const confirms = event.key === 'Enter' || event.code === 'Space';
  if (event.repeat) {
    // A key still held from play must not press the next screen's button.
    if (confirms) event.preventDefault();
    return;
  }
  const shortcut = shortcutOf(event);
  const target = event.target instanceof Element ? event.target : null;
  if (shortcut) runShortcut(shortcut);
  else if (event.key === 'Escape') {
    if (!activate('pause')) activate('back');
  } else if (
    confirms &&
    (!target?.closest('a, button, input, summary') || (event.code === 'Space' && target.matches('a[data-primary]')))
  ) {
    if (activate('primary')) event.preventDefault();
  }
}

/** The keys that work on every screen. */
export function startShortcuts(signal: AbortSignal): void {
  noteDevice(matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');
  addEventListener('keydown', onKeyDown, { signal });
  const onPointerDown = ({ pointerType }: PointerEvent): void =>
    noteDevice(pointerType === 'touch' ? 'touch' : 'mouse');
  addEventListener('pointerdown', onPointerDown, { signal });
}
