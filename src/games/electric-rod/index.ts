import { TICKS_PER_SECOND } from '../../sim/ticks';
import type { Controls } from '../../stage/input/controls';
import type { Game, Hud } from '../contract';
import { FIELD, pointOf } from './course';
import { logic } from './logic';
import { medalFor, medalTimes } from './rules';
import { isGauntlet, type RodState } from './state';
import { backdrop } from './view/backdrop';
import { drawBooth } from './view/booth';
import { draw, drawGhost } from './view/draw';
import { guide } from './view/guide';
import { traceHazards } from './view/outlines';
import { MEDALS } from './view/palette';
import { loopLevels, react } from './view/reactions';
import { result } from './view/result';
import { soundtrack } from './view/sounds';
import { sizeOf, toField, toView } from './view/turning';

const controls: Controls = {
  pointer: 'steer',
  mouse: 'Lead it to the bell without touching the brass.',
  touch: 'Drag anywhere to lead the rod to the bell. Never touch the brass.',
  mouseStart: 'Click the rod to start',
  stick: true,
  hideCursor: true,
  actions: [
    { button: 'left', label: 'Left', hold: true },
    { button: 'right', label: 'Right', hold: true },
    { button: 'up', label: 'Up', hold: true },
    { button: 'down', label: 'Down', hold: true },
    { button: 'alt', label: 'Slow', hold: true },
  ],
};

function hud(state: RodState): Hud {
  const clock = { label: 'Left', value: `${Math.ceil(state.ticksLeft / TICKS_PER_SECOND)} s` };
  if (isGauntlet(state)) return { notes: [{ label: 'Maze', value: `${state.mazes + 1}` }, clock] };
  const medal = medalFor(state, state.outcome ? state.endedAt : state.tick);
  const seconds = medalTimes(state)?.[3 - medal];
  const target = seconds ? { label: MEDALS[medal]?.name ?? '', value: `${seconds} s` } : clock;
  return { notes: [{ label: 'Zaps', value: `${state.zaps}` }, target] };
}

export const game: Game<RodState> = {
  ...logic,
  field: FIELD,
  closeUp: { x: 0, y: 280, width: 480, height: 320 },
  endingTicks: 100,
  demo: { mode: 'course-5', seed: 'hall', skipTicks: 150 },
  levelSelect: true,
  promptAt: ({ course }) => (course.start[1] < FIELD.height / 2 ? 0.8 : 0.12),
  loadEditor: () => import('./view/editor'),
  controls: () => controls,
  hud,
  draw,
  drawGhost,
  traceHazards,
  react,
  upright: {
    size: sizeOf(true),
    toView: (place) => toView(place, true),
    toField,
    promptAt: ({ course }) => (pointOf(course.start).x > FIELD.width / 2 ? 0.8 : 0.12),
    draw,
    drawGhost,
    react,
  },
  drawBeyond: drawBooth,
  loopLevels,
  soundtrack,
  guide,
  result,
  backdrop,
};
