import { Pad, type Controls } from '../../stage/input/controls';
import type { Game } from '../contract';
import { logic } from './logic';
import { FIELD, medalsWon, type FlappyState } from './state';
import { backdrop } from './view/backdrop';
import { draw, drawBeyond, drawGhost } from './view/draw';
import { explainTuning } from './view/explanation';
import { guide } from './view/guide';
import { traceHazards } from './view/outlines';
import { react } from './view/reactions';
import { result } from './view/result';
import { soundtrack } from './view/sounds';

const controls: Controls = {
  pointer: 'button',
  repeatTicks: 20,
  mouse: 'Click anywhere to flap.',
  touch: 'Tap anywhere to flap.',
  actions: [{ button: 'action', label: 'Flap', keys: ['Space', 'ArrowUp', 'KeyW'], pad: [Pad.a, Pad.b] }],
};

export const game: Game<FlappyState> = {
  ...logic,
  field: FIELD,
  closeUp: { x: 10, y: 52, width: 402, height: 268 },
  endingTicks: 85,
  demo: { mode: 'classic', seed: 'hall', skipTicks: 262 },
  controls: () => controls,
  hud: ({ score }) => ({ notes: [{ label: 'Medal', value: medalsWon(score).at(-1)?.name ?? 'None' }] }),
  promptAt: () => 0.8,
  draw,
  drawGhost,
  drawBeyond,
  traceHazards,
  react,
  soundtrack,
  guide,
  result,
  backdrop,
  explainTuning,
};
