import { Pad, type Controls } from '../../../stage/input/controls';
import type { Game } from '../../contract';
import { logic } from './logic';
import { lapOf, SHIFTS } from './shifts';
import { FIELD, type RushState } from './state';
import { backdrop } from '../view/backdrop';
import { draw, traceHazards } from './view/draw';
import { guide } from './view/guide';
import { offerIcon } from './view/icons';
import { react } from './view/reactions';
import { result } from './view/result';
import { drawBeyond } from './view/rooms';
import { beatAt, loopLevels, soundtrack } from './view/sounds';

const controls: Controls = {
  pointer: 'aim',
  tapAgainOn: 'doused',
  mouse: 'Click each yellow egg as it crosses the line.',
  touch: 'Tap each yellow egg as it crosses the line.',
  actions: [
    { button: 'left', label: 'Left belt', hold: true, keys: ['ArrowLeft', 'KeyA', 'KeyJ'], pad: [Pad.left, Pad.x] },
    { button: 'down', label: 'Middle belt', hold: true, keys: ['ArrowDown', 'KeyS', 'KeyK'], pad: [Pad.down, Pad.a] },
    { button: 'right', label: 'Right belt', hold: true, keys: ['ArrowRight', 'KeyD', 'KeyL'], pad: [Pad.right, Pad.b] },
  ],
};

export const game: Game<RushState> = {
  ...logic,
  field: FIELD,
  closeUp: { x: 0, y: 380, width: 480, height: 320 },
  endingTicks: 90,
  demo: { mode: 'rush-hour', seed: 'hall', skipTicks: 900 },
  controls: () => controls,
  hud: ({ lives, tuning, stage }) => ({
    lives: { left: lives, max: tuning.lives },
    notes: [{ label: 'Shift', value: `${stage + 1}/${(lapOf(stage) + 1) * SHIFTS.length}` }],
  }),
  promptAt: () => 0.5,
  draw,
  drawBeyond,
  traceHazards,
  react,
  soundtrack,
  loopLevels,
  beatAt,
  guide,
  offerIcon,
  result,
  backdrop,
};
