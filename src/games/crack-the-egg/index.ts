import type { Controls } from '../../runtime/input/controls';
import type { Game, Hud } from '../contract';
import { logic } from './logic';
import { multiplier, stage } from './rules';
import { FIELD, type EggState } from './state';
import { backdrop } from './view/backdrop';
import { beltActions } from './view/belts';
import { captions } from './view/captions';
import { draw } from './view/draw';
import { drawCasing } from './view/factory';
import { legend } from './view/guide';
import { traceHazards } from './view/outlines';
import { hero } from './view/dressing';
import { reactions } from './view/reactions';
import { result } from './view/result';
import { soundtrack } from './view/sounds';
import { words } from './words';

const controls: Controls = {
  pointer: 'taps',
  tapAgainOn: 'doused',
  mouse: words.controls.mouse,
  touch: words.controls.touch,
  actions: beltActions(words.controls),
};

function hud(state: EggState): Hud {
  const yolks = state.rows.flatMap((row) => row.eggs).filter((egg) => egg.kind === 'yolk').length;
  return {
    lives: { left: state.lives, max: state.mostLives, doomed: Math.min(state.lives, yolks) },
    notes: [
      state.overtime
        ? { label: words.hud.streak(), value: `×${multiplier(state)}` }
        : { label: words.hud.stage(), value: `${stage(state) + 1}` },
    ],
  };
}

export const game: Game<EggState> = {
  ...logic,
  field: FIELD,
  endingTicks: 90,
  controls: () => controls,
  hud,
  draw,
  traceHazards,
  drawBeyond: (ctx, _state, _view, screen) => drawCasing(ctx, screen),
  reactions,
  words,
  captions,
  legend,
  result,
  backdrop,
  menu: {
    hero,
    demo: { mode: 'classic', seed: 'hall 154', skipTicks: 330 },
    closeUp: { x: 0, y: 326, width: 300, height: 200 },
    options: [{ id: 'tapSounds', label: words.hud.tapSounds }],
  },
  sound: { soundtrack },
};
