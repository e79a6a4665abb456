import type { Controls } from '../../../stage/input/controls';
import type { Game } from '../../contract';
import { backdrop } from '../view/backdrop';
import { wardrobe } from '../view/wardrobe';
import { logic } from './logic';
import { FIELD, type Odyssey } from './state';
import { draw, drawBeyond, drawGhost, traceHazards } from './view/draw';
import { guide } from './view/guide';
import { offerIcon } from './view/icons';
import { react } from './view/reactions';
import { result } from './view/result';
import { loopLevels, soundtrack } from './view/sounds';

const controls: Controls = {
  pointer: 'taps',
  mouse: 'Click to fire. Wait for the mouth to open, and click it.',
  touch: 'Tap to fire. Wait for the mouth to open, and tap it.',
  stick: true,
  actions: [
    ...(['left', 'right', 'up', 'down'] as const).map((button) => ({ button, label: `Aim ${button}`, hold: true })),
    { button: 'action', label: 'Fire' },
  ],
};

export const game: Game<Odyssey> = {
  ...logic,
  field: FIELD,
  closeUp: { x: 0, y: 140, width: 480, height: 320 },
  endingTicks: 110,
  demo: { mode: 'odyssey', seed: 'hall', skipTicks: 60 },
  controls: () => controls,
  hud: ({ hull, tuning }) => ({ lives: { left: hull, max: tuning.hull } }),
  promptAt: () => 0.64,
  calls: { start: 'Set sail', again: 'Sail again' },
  draw,
  drawGhost,
  drawBeyond,
  traceHazards,
  react,
  soundtrack,
  loopLevels,
  guide,
  offerIcon,
  result,
  backdrop,
  wardrobe,
};
