import type { Controls } from '../../runtime/input/controls';
import type { Game } from '../contract';
import { directions } from '../steering';
import { nth } from './lists';
import { logic } from './logic';
import { FIELD, HELM_Y, type Voyage } from './state';
import { backdrop } from './view/backdrop';
import { captions } from './view/captions';
import { menuScene } from './view/chart';
import { draw, drawBeyond, drawGhost, scenes } from './view/draw';
import { FRAME, toField, toView } from './view/framing';
import { legend } from './view/guide';
import { traceHazards } from './view/outlines';
import { hero } from './view/ship';
import { reactions } from './view/reactions';
import { result } from './view/result';
import { soundtrack } from './view/sounds';
import { wardrobe } from './view/wardrobe';
import { words } from './words';

const voyage: Controls = {
  pointer: 'taps',
  repeatTicks: 10,
  mouse: words.hud.mouse,
  touch: words.hud.touch,
  stick: true,
  actions: [
    ...directions(words.aim),
    { button: 'action', label: words.hud.fire },
    { button: 'alt', label: words.hud.hurry },
  ],
};

const expedition: Controls = {
  ...voyage,
  pointer: 'aim',
  helmY: HELM_Y,
  mouse: words.hud.clickMonsterFire,
  touch: words.hud.tapMonsterFire,
};

/** The prompt keeps to the half of the chart that the ship is not in. */
const promptAt = ({ chart }: Voyage): number => (nth(chart.islands, 0).y > FIELD.height / 2 ? 0.24 : 0.74);

export const game: Game<Voyage> = {
  ...logic,
  field: FIELD,
  endingTicks: 150,
  controls: (mode) => (mode === 'expedition' ? expedition : voyage),
  hud: ({ hearts, tuning, level, chart }) => ({
    lives: { left: hearts, max: tuning.hearts },
    notes: [{ label: words.hud.island(), value: words.hud.of({ number: level + 2, all: chart.islands.length }) }],
  }),
  promptAt,
  draw,
  scenes,
  drawGhost,
  traceHazards,
  reactions,
  upright: { size: FRAME, toView, toField, promptAt },
  drawBeyond,
  words,
  captions,
  legend,
  result,
  backdrop,
  menu: {
    hero,
    demo: { mode: 'voyage', seed: 'hall 184', skipTicks: 228 },
    closeUp: { x: 12, y: 148, width: 606, height: 404 },
    scene: menuScene,
    wardrobe,
  },
  sound: { soundtrack, loopLevels: ({ phase }) => ({ waves: { gain: phase === 'sail' ? 0.8 : 0.45 } }) },
};
