import type { Controls } from '../../../stage/input/controls';
import type { Game } from '../../contract';
import { backdrop } from '../view/backdrop';
import { logic } from './logic';
import { FIELD, type EurekaState } from './state';
import { draw, drawGhost } from './view/draw';
import { guide } from './view/guide';
import { traceHazards } from './view/hazards';
import { offerIcon } from './view/icons';
import { drawBeyond } from './view/papers';
import { react } from './view/reactions';
import { result } from './view/result';
import { loopLevels, soundtrack } from './view/sounds';

const controls: Controls = {
  pointer: 'steer',
  mouse: 'Move the mouse to steer. Click to dash when your ring is full.',
  touch: 'Drag anywhere to steer. Lift your finger to dash when your ring is full.',
  actions: [
    { button: 'left', label: 'Left', hold: true },
    { button: 'right', label: 'Right', hold: true },
    { button: 'up', label: 'Up', hold: true },
    { button: 'down', label: 'Down', hold: true },
    { button: 'action', label: 'Dash' },
  ],
  stick: true,
  hideCursor: true,
};

export const game: Game<EurekaState> = {
  ...logic,
  field: FIELD,
  closeUp: { x: 0, y: 220, width: 480, height: 320 },
  endingTicks: 100,
  demo: { mode: 'eureka', seed: 'hall', skipTicks: 620 },
  calls: { start: 'brainstorm!', again: 'rethink!' },
  controls: () => controls,
  hud: ({ hearts, traits, acclaim }) => ({
    lives: { left: hearts, max: traits.hearts },
    notes: [{ label: 'Acclaim', value: `×${acclaim}` }],
  }),
  promptAt: () => 0.42,
  draw,
  drawGhost,
  drawBeyond,
  traceHazards,
  react,
  soundtrack,
  loopLevels,
  guide,
  offerIcon,
  result,
  backdrop,
};
