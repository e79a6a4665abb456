import type { Game, Hud } from '../contract';
import { steered, STEERING } from '../steering';
import { logic } from './logic';
import { accuracy, FIELD, multiplier, type ShooterState } from './state';
import { captions } from './view/captions';
import { backdrop } from './view/cockpit';
import { draw, drawGhost, sectorOf, scenes, hero } from './view/draw';
import { legend } from './view/guide';
import { traceHazards } from './view/outlines';
import { reactions } from './view/reactions';
import { result } from './view/result';
import { drawFarSky } from './view/sky';
import { soundtrack } from './view/sounds';
import { words } from './words';

const controls = steered(words.controls, [
  ...STEERING.slice(0, 2),
  { button: 'action', label: words.controls.fire, hold: true },
]);

function hud(state: ShooterState): Hud {
  const aim = { label: words.hud.accuracy(), value: `${accuracy(state)}%` };
  if (state.mode === 'target-practice') return { notes: [aim] };
  if (state.mode === 'survival') return { lives: { left: state.lives, max: 1 }, notes: [aim] };
  return {
    lives: { left: state.lives, max: state.tuning.lives },
    notes: [
      { label: words.hud.wave(), value: `${Math.max(1, state.wave)}` },
      { label: words.hud.aim(), value: `×${multiplier(state)}` },
    ],
  };
}

export const game: Game<ShooterState> = {
  ...logic,
  field: FIELD,
  endingTicks: 100,
  controls: () => controls,
  promptAt: () => 0.45,
  hud,
  draw,
  scenes,
  drawGhost,
  drawBeyond: (ctx, state, _view, screen) => drawFarSky(ctx, sectorOf(state), screen),
  traceHazards,
  reactions,
  words,
  captions,
  legend,
  result,
  backdrop,
  menu: {
    hero,
    demo: { mode: 'waves', seed: 'hall', skipTicks: 2050 },
    closeUp: { x: 25, y: 40, width: 750, height: 500 },
  },
  sound: { soundtrack },
};
