import { stageCount } from '../../captions';
import type { Game } from '../../contract';
import { steered, STEERING } from '../../steering';
import { backdrop } from '../view/cockpit';
import { logic } from './logic';
import { FIELD, type ArmadaState } from './state';
import { captions } from './view/captions';
import { cards } from './view/cards';
import { draw, drawGhost, traceHazards, scenes } from './view/draw';
import { legend } from './view/guide';
import { reactions } from './view/reactions';
import { result } from './view/result';
import { drawBeyond } from './view/skies';
import { loopLevels, soundtrack } from './view/sounds';
import { words } from './words';

const controls = steered(words.controls, [...STEERING, { button: 'action', label: words.controls.nova }]);

export const game: Game<ArmadaState> = {
  ...logic,
  field: FIELD,
  endingTicks: 100,
  controls: () => controls,
  hud: (state) => ({
    lives: { left: state.hull, max: state.traits.hull },
    notes: [{ label: words.hud.sector(), value: stageCount(state, 2) }],
  }),
  promptAt: () => 0.5,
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
  menu: { demo: { mode: 'armada', seed: 'hall', skipTicks: 1900 }, closeUp: { x: 0, y: 110, width: 480, height: 320 } },
  sound: { soundtrack, loopLevels },
};
