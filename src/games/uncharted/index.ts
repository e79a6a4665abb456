import type { Controls } from '../../stage/input/controls';
import type { Game } from '../contract';
import { nth } from './lists';
import { logic } from './logic';
import { FIELD, HELM_Y, type Voyage } from './state';
import { backdrop } from './view/backdrop';
import { menuScene } from './view/chart';
import { draw, drawBeyond, drawGhost } from './view/draw';
import { FRAME, toField, toView } from './view/framing';
import { guide } from './view/guide';
import { traceHazards } from './view/outlines';
import { react } from './view/reactions';
import { result } from './view/result';
import { soundtrack } from './view/sounds';
import { wardrobe } from './view/wardrobe';

const voyage: Controls = {
  pointer: 'taps',
  repeatTicks: 10,
  mouse: 'Click the monster to fire. Click the chart to sail faster.',
  touch: 'Tap the monster to fire. Tap the chart to sail faster.',
  stick: true,
  actions: [
    ...(['left', 'right', 'up', 'down'] as const).map((button) => ({ button, label: `Aim ${button}`, hold: true })),
    { button: 'action', label: 'Fire' },
    { button: 'alt', label: 'Hurry' },
  ],
};

const expedition: Controls = {
  ...voyage,
  pointer: 'aim',
  helmY: HELM_Y,
  mouse: 'Click the monster to fire. Your ship follows the pointer: move aside to dodge.',
  touch: 'Tap the monster to fire. Drag anywhere on the near water to steer, and dodge.',
};

/** The prompt keeps to the half of the chart that the ship is not in. */
const promptAt = ({ chart }: Voyage): number => (nth(chart.islands, 0).y > FIELD.height / 2 ? 0.24 : 0.74);

export const game: Game<Voyage> = {
  ...logic,
  field: FIELD,
  closeUp: { x: 12, y: 148, width: 606, height: 404 },
  endingTicks: 150,
  demo: { mode: 'voyage', seed: 'hall 184', skipTicks: 228 },
  controls: (mode) => (mode === 'expedition' ? expedition : voyage),
  hud: ({ hearts, tuning, level, chart }) => ({
    lives: { left: hearts, max: tuning.hearts },
    notes: [{ label: 'Island', value: `${level + 2} of ${chart.islands.length}` }],
  }),
  promptAt,
  calls: { start: 'Set sail', again: 'Sail again' },
  loopLevels: ({ phase }) => ({ waves: { gain: phase === 'sail' ? 0.8 : 0.45 } }),
  draw,
  drawGhost,
  traceHazards,
  react,
  upright: { size: FRAME, toView, toField, promptAt, draw, drawGhost, react },
  drawBeyond,
  soundtrack,
  guide,
  result,
  backdrop,
  menuScene,
  wardrobe,
};
