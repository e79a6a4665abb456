import { toggleMute } from './settings';
import type { Shortcut } from './shortcut-keys';
import { activate } from '../ui/focus';
import { toggleFullscreen } from '../ui/fullscreen';

export function runShortcut(shortcut: Shortcut): void {
  if (shortcut === 'mute') toggleMute();
  else if (shortcut === 'fullscreen') toggleFullscreen();
  else activate(shortcut);
}
