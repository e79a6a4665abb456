import type { Controls } from '../../stage/input/controls';
import type { Game, Hud } from '../contract';
import { logic } from './logic';
import { FIELD, ruinAt, type AhaState } from './state';
import { stageOf } from './storm';
import { backdrop } from './view/backdrop';
import { draw, drawGhost } from './view/draw';
import { guide } from './view/guide';
import { react } from './view/reactions';
import { result } from './view/result';
import { soundtrack } from './view/sounds';

const controls: Controls = {
  pointer: 'steer',
  mouse: 'Move the mouse. Catch the bulbs and dodge the paper balls.',
  touch: 'Drag anywhere to steer. Catch the bulbs and dodge the paper balls.',
  actions: [
    { button: 'left', label: 'Left', hold: true },
    { button: 'right', label: 'Right', hold: true },
    { button: 'up', label: 'Up', hold: true },
    { button: 'down', label: 'Down', hold: true },
  ],
  stick: true,
  hideCursor: true,
};

function hud(state: AhaState): Hud {
  const storm = { label: 'Storm', value: `${stageOf(state) + 1}` };
  const margin = { label: 'To spare', value: `${Math.max(0, state.balance - ruinAt(state))}` };
  return { notes: state.endless ? [margin, storm] : [storm] };
}

export const game: Game<AhaState> = {
  ...logic,
  field: FIELD,
  closeUp: { x: 245, y: 120, width: 510, height: 340 },
  endingTicks: 130,
  demo: { mode: 'classic', seed: 'hall 165', skipTicks: 726 },
  calls: { start: 'brainstorm!', again: 'rethink!' },
  controls: () => controls,
  hud,
  draw,
  drawGhost,
  react,
  soundtrack,
  guide,
  result,
  backdrop,
};
