import { Pad, type Controls } from '../../runtime/input/controls';
import type { Game } from '../contract';
import { logic } from './logic';
import { FIELD, type FlappyState } from './state';
import { backdrop } from './view/backdrop';
import { captions } from './view/captions';
import { draw, drawBeyond, drawGhost, scenes } from './view/draw';
import { explainTuning } from './view/explanation';
import { legend } from './view/guide';
import { traceHazards } from './view/outlines';
import { hero } from './view/bird';
import { reactions } from './view/reactions';
import { result } from './view/result';
import { soundtrack } from './view/sounds';
import { words } from './words';

const controls: Controls = {
  pointer: 'button',
  repeatTicks: 20,
  mouse: words.controls.mouse,
  touch: words.controls.touch,
  actions: [{ button: 'action', label: words.controls.flap, keys: ['Space', 'ArrowUp', 'KeyW'], pad: [Pad.a, Pad.b] }],
};

export const game: Game<FlappyState> = {
  ...logic,
  field: FIELD,
  endingTicks: 85,
  controls: () => controls,
  hud: () => ({ notes: [] }),
  promptAt: () => 0.8,
  draw,
  scenes,
  drawGhost,
  drawBeyond,
  traceHazards,
  reactions,
  words,
  captions,
  legend,
  result,
  backdrop,
  menu: {
    hero,
    demo: { mode: 'classic', seed: 'hall', skipTicks: 262 },
    closeUp: { x: 10, y: 52, width: 402, height: 268 },
  },
  workshop: { explainTuning },
  sound: { soundtrack },
};
