import type { Controls } from '../../../stage/input/controls';
import type { Game } from '../../contract';
import { backdrop } from '../view/cockpit';
import { logic } from './logic';
import { lapOf, SECTORS } from './sectors';
import { FIELD, type ArmadaState } from './state';
import { draw, drawGhost, traceHazards } from './view/draw';
import { guide } from './view/guide';
import { offerIcon } from './view/icons';
import { react } from './view/reactions';
import { result } from './view/result';
import { drawBeyond } from './view/skies';
import { loopLevels, soundtrack } from './view/sounds';

const controls: Controls = {
  pointer: 'steer',
  mouse: 'Move the mouse to fly. Click to fire a full nova.',
  touch: 'Drag anywhere to fly. Lift your finger to fire a full nova.',
  stick: true,
  actions: [
    { button: 'left', label: 'Left', hold: true },
    { button: 'right', label: 'Right', hold: true },
    { button: 'up', label: 'Up', hold: true },
    { button: 'down', label: 'Down', hold: true },
    { button: 'action', label: 'Nova' },
  ],
};

export const game: Game<ArmadaState> = {
  ...logic,
  field: FIELD,
  closeUp: { x: 0, y: 110, width: 480, height: 320 },
  endingTicks: 100,
  demo: { mode: 'armada', seed: 'hall', skipTicks: 1900 },
  controls: () => controls,
  hud: ({ hull, traits, stage }) => ({
    lives: { left: hull, max: traits.hull },
    notes: [{ label: 'Sector', value: `${Math.floor(stage / 2) + 1}/${(lapOf(stage) + 1) * SECTORS.length}` }],
  }),
  promptAt: () => 0.5,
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
};
