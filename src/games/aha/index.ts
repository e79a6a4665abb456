import type { Controls } from '../../runtime/input/controls';
import type { Game, Hud } from '../contract';
import { steered, STEERING } from '../steering';
import { logic } from './logic';
import { FIELD, ruinAt, type AhaState } from './state';
import { stageOf } from './storm';
import { backdrop } from './view/backdrop';
import { captions } from './view/captions';
import { draw, drawGhost, scenes } from './view/draw';
import { hero } from './view/figures';
import { legend } from './view/guide';
import { TALL, WIDE } from './view/layout';
import { drawMargins } from './view/page';
import { traceHazards } from './view/outlines';
import { reactionsIn } from './view/reactions';
import { result } from './view/result';
import { soundtrack } from './view/sounds';
import { words } from './words';

const controls: Controls = { ...steered(words.controls, STEERING), hideCursor: true };

function hud(state: AhaState): Hud {
  const storm = { label: words.hud.storm(), value: `${stageOf(state) + 1}` };
  const margin = { label: words.hud.toSpare(), value: `${Math.max(0, state.balance - ruinAt(state))}` };
  return { notes: state.endless ? [margin, storm] : [storm] };
}

export const game: Game<AhaState> = {
  ...logic,
  field: FIELD,
  endingTicks: 130,
  controls: () => controls,
  hud,
  draw,
  drawGhost,
  traceHazards,
  scenes,
  reactions: reactionsIn(WIDE),
  upright: {
    size: TALL.size,
    toView: (place) => TALL.toView(place),
    toField: ({ x, y }) => ({ x: FIELD.width - y, y: FIELD.height - x }),
    promptAt: () => 0.12,
    reactions: reactionsIn(TALL),
  },
  drawBeyond: (ctx, _state, _view, screen) => drawMargins(ctx, screen),
  words,
  captions,
  legend,
  result,
  backdrop,
  menu: {
    hero,
    demo: { mode: 'classic', seed: 'hall 165', skipTicks: 726 },
    closeUp: { x: 245, y: 120, width: 510, height: 340 },
  },
  sound: { soundtrack },
};
