import type { Game, Hud } from '../contract';
import { steered } from '../steering';
import { logic } from './logic';
import { SKIES } from './skies';
import { FIELD, plantsLeft, type GardenState } from './state';
import { backdrop } from './view/backdrop';
import { captions } from './view/captions';
import { draw, drawGhost, scenes } from './view/draw';
import { legend } from './view/guide';
import { traceHazards } from './view/outlines';
import { hero } from './view/things';
import { reactions } from './view/reactions';
import { result } from './view/result';
import { soundtrack } from './view/sounds';
import { words } from './words';

const controls = steered(words.controls, [
  { button: 'left', label: words.controls.leafLeft, hold: true },
  { button: 'right', label: words.controls.leafRight, hold: true },
  { button: 'action', label: words.controls.launch },
]);

function hud(state: GardenState): Hud {
  const lives = { left: plantsLeft(state), max: state.plants.length };
  if (state.mode === 'campaign')
    return { lives, notes: [{ label: words.hud.sky(), value: `${state.sky}/${SKIES.length}` }] };
  if (state.mode === 'endless') return { lives, notes: [{ label: words.hud.sky(), value: `${state.sky}` }] };
  return { lives, notes: [{ label: words.hud.clouds(), value: `${state.clouds.length}` }] };
}

export const game: Game<GardenState> = {
  ...logic,
  field: FIELD,
  endingTicks: 170,
  promptAt: () => 0.73,
  controls: () => controls,
  hud,
  draw,
  scenes,
  drawGhost,
  traceHazards,
  reactions,
  words,
  captions,
  legend,
  result,
  backdrop,
  menu: {
    hero,
    demo: { mode: 'level-5', seed: 'hall', skipTicks: 1500 },
    closeUp: { x: 0, y: 92, width: 480, height: 320 },
    levelSelect: true,
  },
  workshop: { loadEditor: () => import('./view/editor') },
  sound: { soundtrack },
};
