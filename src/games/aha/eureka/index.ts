import type { Controls } from '../../../runtime/input/controls';
import type { Game } from '../../contract';
import { steered, STEERING } from '../../steering';
import { backdrop } from '../view/backdrop';
import { logic } from './logic';
import { FIELD, type EurekaState } from './state';
import { captions } from './view/captions';
import { draw, drawGhost } from './view/draw';
import { legend } from './view/guide';
import { traceHazards } from './view/hazards';
import { icon } from './view/icons';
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
  hud: ({ hearts, traits, acclaim }) => ({
    lives: { left: hearts, max: traits.hearts },
    notes: [{ label: words.hud.acclaim(), value: `×${acclaim}` }],
  }),
  promptAt: () => 0.42,
  draw,
  drawGhost,
  drawBeyond,
  traceHazards,
  reactions,
  words,
  captions,
  legend,
  cards: { icon },
  result,
  backdrop,
  menu: { demo: { mode: 'eureka', seed: 'hall', skipTicks: 620 }, closeUp: { x: 0, y: 220, width: 480, height: 320 } },
  sound: { soundtrack, loopLevels },
};
