import type { Controls } from '../../../runtime/input/controls';
import { stageCount } from '../../captions';
import type { Game } from '../../contract';
import { beltActions } from '../view/belts';
import { logic } from './logic';
import { FIELD, type RushState } from './state';
import { backdrop } from '../view/backdrop';
import { captions } from './view/captions';
import { cards } from './view/cards';
import { draw, traceHazards, scenes } from './view/draw';
import { legend } from './view/guide';
import { reactions } from './view/reactions';
import { result } from './view/result';
import { drawBeyond } from './view/rooms';
import { beatAt, loopLevels, soundtrack } from './view/sounds';
import { words } from './words';

const controls: Controls = {
  pointer: 'aim',
  tapAgainOn: 'doused',
  mouse: words.controls.mouse,
  touch: words.controls.touch,
  actions: beltActions(words.controls).map((action) => ({ ...action, hold: true })),
};

export const game: Game<RushState> = {
  ...logic,
  field: FIELD,
  endingTicks: 90,
  controls: () => controls,
  hud: (state) => ({
    lives: { left: state.lives, max: state.tuning.lives },
    notes: [{ label: words.hud.shift(), value: stageCount(state) }],
  }),
  promptAt: () => 0.5,
  draw,
  scenes,
  drawBeyond,
  traceHazards,
  reactions,
  words,
  captions,
  legend,
  cards,
  result,
  backdrop,
  menu: {
    demo: { mode: 'rush-hour', seed: 'hall', skipTicks: 900 },
    closeUp: { x: 0, y: 380, width: 480, height: 320 },
  },
  sound: { soundtrack, loopLevels, beatAt },
};
