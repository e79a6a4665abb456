import type { Controls } from '../../stage/input/controls';
import type { Game, Hud } from '../contract';
import { logic } from './logic';
import { accuracy, FIELD, multiplier, type ShooterState } from './state';
import { backdrop } from './view/cockpit';
import { draw, drawGhost, sectorOf } from './view/draw';
import { guide } from './view/guide';
import { traceHazards } from './view/outlines';
import { react } from './view/reactions';
import { result } from './view/result';
import { drawFarSky } from './view/sky';
import { soundtrack } from './view/sounds';

const controls: Controls = {
  pointer: 'steer',
  mouse: 'Move the mouse to steer. Click or hold to fire.',
  touch: 'Drag anywhere to steer. The ship fires while your finger is down.',
  stick: true,
  actions: [
    { button: 'left', label: 'Left', hold: true },
    { button: 'right', label: 'Right', hold: true },
    { button: 'action', label: 'Fire', hold: true },
  ],
};

function hud(state: ShooterState): Hud {
  const aim = { label: 'Accuracy', value: `${accuracy(state)}%` };
  if (state.mode === 'target-practice') return { notes: [aim] };
  if (state.mode === 'survival') return { lives: { left: state.lives, max: 1 }, notes: [aim] };
  return {
    lives: { left: state.lives, max: state.tuning.lives },
    notes: [
      { label: 'Wave', value: `${Math.max(1, state.wave)}` },
      { label: 'Aim', value: `×${multiplier(state)}` },
    ],
  };
}

export const game: Game<ShooterState> = {
  ...logic,
  field: FIELD,
  closeUp: { x: 25, y: 40, width: 750, height: 500 },
  endingTicks: 100,
  demo: { mode: 'waves', seed: 'hall', skipTicks: 2050 },
  controls: () => controls,
  promptAt: () => 0.45,
  hud,
  draw,
  drawGhost,
  drawBeyond: (ctx, state, _view, screen) => drawFarSky(ctx, sectorOf(state), screen),
  traceHazards,
  react,
  soundtrack,
  guide,
  result,
  backdrop,
};
