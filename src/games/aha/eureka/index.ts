import type { Controls } from '../../../runtime/input/controls';
import { stageCount } from '../../captions';
import type { Game } from '../../contract';
import { steered, STEERING } from '../../steering';
import { backdrop } from '../view/backdrop';
import { logic } from './logic';
import { FIELD, type EurekaState } from './state';
import { hasAcclaim } from './tuning';
import { captions } from './view/captions';
import { cards } from './view/cards';
import { draw, drawGhost, scenes } from './view/draw';
import { legend } from './view/guide';
import { traceHazards } from './view/hazards';
import { drawBeyond } from './view/papers';
import { reactions } from './view/reactions';
import { result } from './view/result';
import { loopLevels, soundtrack } from './view/sounds';
import { words } from './words';

const controls: Controls = {
  ...steered(words.controls, [...STEERING, { button: 'action', label: words.controls.dash }]),
  hideCursor: true,
};

export const game: Game<EurekaState> = {
  ...logic,
  field: FIELD,
  endingTicks: 100,
  controls: () => controls,
  hud: (state) => ({
    lives: { left: state.hearts, max: state.traits.hearts },
    notes: [
      hasAcclaim(state.tuning)
        ? { label: words.hud.acclaim(), value: `×${state.acclaim}` }
        : { label: words.hud.painting(), value: stageCount(state) },
    ],
  }),
  promptAt: () => 0.42,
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
  menu: { demo: { mode: 'eureka', seed: 'hall', skipTicks: 620 }, closeUp: { x: 0, y: 220, width: 480, height: 320 } },
  sound: { soundtrack, loopLevels },
};
