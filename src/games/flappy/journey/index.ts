import { Pad, type Controls } from '../../../runtime/input/controls';
import { stageCount } from '../../captions';
import type { Game } from '../../contract';
import { logic } from './logic';
import { FIELD, type JourneyState } from './state';
import { backdrop } from './view/backdrop';
import { drawBeyond } from './view/beyond';
import { captions } from './view/captions';
import { cards } from './view/cards';
import { draw, drawGhost, scenes } from './view/draw';
import { legend } from './view/guide';
import { traceHazards } from './view/outlines';
import { reactions } from './view/reactions';
import { result } from './view/result';
import { loopLevels, soundtrack } from './view/sounds';
import { words } from './words';

const controls: Controls = {
  pointer: 'hold',
  mouse: words.controls.mouse,
  touch: words.controls.touch,
  actions: [
    {
      button: 'action',
      label: words.controls.flapHoldGlide,
      hold: true,
      keys: ['Space', 'ArrowUp', 'KeyW'],
      pad: [Pad.a, Pad.b],
    },
  ],
};

export const game: Game<JourneyState> = {
  ...logic,
  field: FIELD,
  endingTicks: 85,
  controls: () => controls,
  hud: (state) => ({
    notes: [
      { label: words.hud.chicks(), value: `${state.chicks}` },
      { label: words.hud.land(), value: stageCount(state) },
    ],
  }),
  promptAt: () => 0.72,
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
  menu: { demo: { mode: 'journey', seed: 'hall', skipTicks: 420 }, closeUp: { x: 0, y: 230, width: 480, height: 320 } },
  sound: { soundtrack, loopLevels },
};
