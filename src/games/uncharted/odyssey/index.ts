import type { Controls } from '../../../runtime/input/controls';
import type { Game } from '../../contract';
import { directions } from '../../steering';
import { backdrop } from '../view/backdrop';
import { wardrobe } from '../view/wardrobe';
import { logic } from './logic';
import { FIELD, type Odyssey } from './state';
import { captions } from './view/captions';
import { cards } from './view/cards';
import { draw, drawBeyond, drawGhost, traceHazards, scenes } from './view/draw';
import { legend } from './view/guide';
import { reactions } from './view/reactions';
import { result } from './view/result';
import { loopLevels, soundtrack } from './view/sounds';
import { words } from './words';

const controls: Controls = {
  pointer: 'taps',
  mouse: words.controls.mouse,
  touch: words.controls.touch,
  stick: true,
  actions: [...directions(words.aim), { button: 'action', label: words.controls.fire }],
};

export const game: Game<Odyssey> = {
  ...logic,
  field: FIELD,
  endingTicks: 110,
  controls: () => controls,
  hud: ({ hull, tuning }) => ({ lives: { left: hull, max: tuning.hull } }),
  promptAt: () => 0.64,
  draw,
  scenes,
  drawGhost,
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
    demo: { mode: 'odyssey', seed: 'hall', skipTicks: 60 },
    closeUp: { x: 0, y: 140, width: 480, height: 320 },
    wardrobe,
  },
  sound: { soundtrack, loopLevels },
};
