import { Pad, type Action } from '../../../runtime/input/controls';
import type { Wording } from '../../../words/language';

/** A key and a pad's button for each belt. */
export const beltActions = (labels: Record<'leftBelt' | 'middleBelt' | 'rightBelt', Wording>): Action[] => [
  { button: 'left', label: labels.leftBelt, keys: ['ArrowLeft', 'KeyA', 'KeyJ'], pad: [Pad.left, Pad.x] },
  { button: 'down', label: labels.middleBelt, keys: ['ArrowDown', 'KeyS', 'KeyK'], pad: [Pad.down, Pad.a] },
  { button: 'right', label: labels.rightBelt, keys: ['ArrowRight', 'KeyD', 'KeyL'], pad: [Pad.right, Pad.b] },
];
