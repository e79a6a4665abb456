import { TICKS_PER_SECOND } from '../../sim/ticks';
import type { Controls } from '../../runtime/input/controls';
import type { Game, Hud } from '../contract';
import { steered, STEERING } from '../steering';
import { FIELD } from './course';
import { logic } from './logic';
import { isGauntlet, type RodState } from './state';
import { backdrop } from './view/backdrop';
import { drawBooth } from './view/booth';
import { captions } from './view/captions';
import { draw, drawGhost, scenes } from './view/draw';
import { legend } from './view/guide';
import { hero } from './view/live';
import { traceHazards } from './view/outlines';
import { loopLevels, reactions } from './view/reactions';
import { result } from './view/result';
import { soundtrack } from './view/sounds';
import { sizeOf, toField, toView } from './view/turning';
import { words } from './words';

const controls: Controls = {
  ...steered(words.controls, [...STEERING, { button: 'alt', label: words.controls.slow, hold: true }]),
  mouseStart: words.controls.mouseStart,
  hideCursor: true,
};

function hud(state: RodState): Hud {
  const clock = {
    label: words.hud.left(),
    value: words.hud.seconds({ seconds: Math.ceil(state.ticksLeft / TICKS_PER_SECOND) }),
  };
  const count = isGauntlet(state)
    ? { label: words.hud.maze(), value: `${state.mazes + 1}` }
    : { label: words.hud.zaps(), value: `${state.zaps}` };
  return { notes: [count, clock] };
}

export const game: Game<RodState> = {
  ...logic,
  field: FIELD,
  endingTicks: 100,
  promptAt: () => 1,
  controls: () => controls,
  hud,
  draw,
  scenes,
  drawGhost,
  traceHazards,
  reactions,
  upright: {
    size: sizeOf(true),
    toView: (place) => toView(place, true),
    toField,
    promptAt: () => 1,
  },
  drawBeyond: drawBooth,
  words,
  captions,
  legend,
  result,
  backdrop,
  menu: {
    hero,
    demo: { mode: 'course-5', seed: 'hall', skipTicks: 150 },
    closeUp: { x: 0, y: 280, width: 480, height: 320 },
    levelSelect: true,
  },
  workshop: { loadEditor: () => import('./view/editor') },
  sound: { soundtrack, loopLevels },
};
