import type { Controls } from '../../../runtime/input/controls';
import { stageCount } from '../../captions';
import type { Game } from '../../contract';
import { steered, STEERING } from '../../steering';
import { backdrop } from '../view/backdrop';
import { logic } from './logic';
import { FIELD, type WireState } from './state';
import { mostFusesOf } from './tips';
import { drawBooth } from './view/booth';
import { captions } from './view/captions';
import { cards } from './view/cards';
import { draw, drawGhost, scenes } from './view/draw';
import { legend } from './view/guide';
import { traceHazards } from './view/hazards';
import { reactions } from './view/reactions';
import { result } from './view/result';
import { loopLevels, soundtrack } from './view/sounds';
import { words } from './words';

const controls: Controls = {
  ...steered(words.controls, [...STEERING, { button: 'alt', label: words.controls.slow, hold: true }]),
  mouseStart: words.controls.mouseStart,
  hideCursor: true,
};

export const game: Game<WireState> = {
  ...logic,
  field: FIELD,
  endingTicks: 90,
  controls: () => controls,
  hud: (state) => ({
    lives: { left: state.fuses, max: mostFusesOf(state) },
    notes: [{ label: words.hud.ride(), value: stageCount(state) }],
  }),
  promptAt: () => 0.36,
  draw,
  scenes,
  drawGhost,
  drawBeyond: drawBooth,
  traceHazards,
  reactions,
  words,
  captions,
  legend,
  cards,
  result,
  backdrop,
  menu: {
    demo: { mode: 'live-wire', seed: 'hall', skipTicks: 470 },
    closeUp: { x: 0, y: 240, width: 480, height: 320 },
  },
  sound: { soundtrack, loopLevels },
};
