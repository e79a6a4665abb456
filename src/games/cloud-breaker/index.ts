import type { Controls } from '../../stage/input/controls';
import type { Game, Hud } from '../contract';
import { logic } from './logic';
import { SKIES } from './skies';
import { FIELD, plantsLeft, type GardenState } from './state';
import { backdrop } from './view/backdrop';
import { draw, drawGhost } from './view/draw';
import { guide } from './view/guide';
import { traceHazards } from './view/outlines';
import { react } from './view/reactions';
import { result } from './view/result';
import { soundtrack } from './view/sounds';

const controls: Controls = {
  pointer: 'steer',
  mouse: 'The leaf follows the mouse. Click to launch.',
  touch: 'Drag anywhere to move the leaf. Tap to launch.',
  stick: true,
  actions: [
    { button: 'left', label: 'Leaf left', hold: true },
    { button: 'right', label: 'Leaf right', hold: true },
    { button: 'action', label: 'Launch' },
  ],
};

function hud(state: GardenState): Hud {
  const lives = { left: plantsLeft(state), max: state.plants.length };
  if (state.mode === 'campaign') return { lives, notes: [{ label: 'Sky', value: `${state.sky}/${SKIES.length}` }] };
  if (state.mode === 'endless') return { lives, notes: [{ label: 'Sky', value: `${state.sky}` }] };
  return { lives, notes: [{ label: 'Clouds', value: `${state.clouds.length}` }] };
}

export const game: Game<GardenState> = {
  ...logic,
  field: FIELD,
  closeUp: { x: 0, y: 92, width: 480, height: 320 },
  endingTicks: 170,
  demo: { mode: 'level-5', seed: 'hall', skipTicks: 1500 },
  promptAt: () => 0.73,
  levelSelect: true,
  loadEditor: () => import('./view/editor'),
  controls: () => controls,
  hud,
  draw,
  drawGhost,
  traceHazards,
  react,
  soundtrack,
  guide,
  result,
  backdrop,
};
