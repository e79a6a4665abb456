import type { Controls } from '../../../runtime/input/controls';
import { stageCount } from '../../captions';
import type { Game } from '../../contract';
import { steered } from '../../steering';
import { FIELD } from '../state';
import { logic } from './logic';
import type { SeasonsState } from './state';
import { captions } from './view/captions';
import { cards } from './view/cards';
import { draw, drawGhost, scenes, traceHazards } from './view/draw';
import { legend } from './view/guide';
import { reactions } from './view/reactions';
import { backdrop, result } from './view/result';
import { loopLevels, soundtrack } from './view/sounds';
import { words } from './words';

const controls: Controls = {
  ...steered(words.controls, [
    { button: 'left', label: words.controls.leafLeft, hold: true },
    { button: 'right', label: words.controls.leafRight, hold: true },
    { button: 'action', label: words.controls.flick, keys: ['Space', 'ArrowUp', 'KeyW'] },
  ]),
  second: 'action',
};

export const game: Game<SeasonsState> = {
  ...logic,
  field: FIELD,
  endingTicks: 110,
  promptAt: () => 0.6,
  controls: () => controls,
  hud: (state) => ({
    lives: { left: state.lives, max: state.tuning.ladybirds },
    notes: [{ label: words.hud.sky(), value: stageCount(state) }],
  }),
  draw,
  drawGhost,
  traceHazards,
  scenes,
  reactions,
  words,
  captions,
  legend,
  cards,
  result,
  backdrop,
  menu: { demo: { mode: 'seasons', seed: 'hall', skipTicks: 300 }, closeUp: { x: 0, y: 130, width: 480, height: 320 } },
  sound: { soundtrack, loopLevels },
};
