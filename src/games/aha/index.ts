import type { Cue } from '../../sim/rules';
import type { Controls } from '../../stage/input/controls';
import type { Game, Hud } from '../contract';
import { logic } from './logic';
import type { AhaCue } from './rules';
import { FIELD, ruinAt, type AhaState } from './state';
import { stageOf } from './storm';
import { backdrop } from './view/backdrop';
import { draw, drawGhost } from './view/draw';
import { guide } from './view/guide';
import { TALL } from './view/layout';
import { drawMargins } from './view/page';
import { traceHazards } from './view/outlines';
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
  traceHazards,
  react,
  upright: {
    size: TALL.size,
    toView: (place) => TALL.toView(place),
    toField: ({ x, y }) => ({ x: FIELD.width - y, y: FIELD.height - x }),
    promptAt: () => 0.12,
    draw,
    drawGhost,
    react: (cue: Cue<AhaCue>, effects) => react(cue, effects, TALL),
  },
  drawBeyond: (ctx, _state, _view, screen) => drawMargins(ctx, screen),
  soundtrack,
  guide,
  result,
  backdrop,
};
