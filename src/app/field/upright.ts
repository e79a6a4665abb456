import type { Size } from '../../sim/maths';
import type { Art } from '../../runtime/art';
import { isRecord } from '../../formats/json';
import { readLocal } from '../../storage/local';

// The opening frame asks too, so nothing here may need React.

/** A touch screen that is clearly taller than it is wide. */
export const uprightScreen = (): MediaQueryList => matchMedia('(pointer: coarse) and (max-aspect-ratio: 4/5)');

/** Whether play will be upright, for use before the settings have loaded. */
export function opensUpright(): boolean {
  const stored = readLocal('settings');
  return uprightScreen().matches && !(isRecord(stored) && stored.uprightViews === false);
}

/** The size that a game is drawn at: its field's, or its upright view's. */
export const viewSize = (art: Art, upright: boolean): Size => (upright && art.upright?.size) || art.field;
