import type { Controls } from '../../../stage/input/controls';
import type { Game } from '../../contract';
import { backdrop } from '../view/backdrop';
import { logic } from './logic';
import { lapOf, RIDES } from './rides';
import { FIELD, type WireState } from './state';
import { mostFusesOf } from './tips';
import { drawBooth } from './view/booth';
import { draw, drawGhost } from './view/draw';
import { guide } from './view/guide';
import { traceHazards } from './view/hazards';
import { offerIcon } from './view/icons';
import { react } from './view/reactions';
import { result } from './view/result';
import { loopLevels, soundtrack } from './view/sounds';

const controls: Controls = {
  pointer: 'steer',
  mouse: 'Hold the rod high to climb. Skim the brass for charge, but never touch it.',
  touch: 'Drag from below the rod, and hold it high to climb. Skim the brass, but never touch it.',
  mouseStart: 'Click the rod to start',
  stick: true,
  hideCursor: true,
  actions: [
    { button: 'left', label: 'Left', hold: true },
    { button: 'right', label: 'Right', hold: true },
    { button: 'up', label: 'Up', hold: true },
    { button: 'down', label: 'Down', hold: true },
    { button: 'alt', label: 'Slow', hold: true },
  ],
};

export const game: Game<WireState> = {
  ...logic,
  field: FIELD,
  closeUp: { x: 0, y: 240, width: 480, height: 320 },
  endingTicks: 90,
  demo: { mode: 'live-wire', seed: 'hall', skipTicks: 470 },
  controls: () => controls,
  hud: (state) => ({
    lives: { left: state.fuses, max: mostFusesOf(state) },
    notes: [{ label: 'Ride', value: `${state.stage + 1}/${(lapOf(state.stage) + 1) * RIDES.length}` }],
  }),
  promptAt: () => 0.36,
  draw,
  drawGhost,
  drawBeyond: drawBooth,
  traceHazards,
  react,
  soundtrack,
  loopLevels,
  guide,
  offerIcon,
  result,
  backdrop,
};
