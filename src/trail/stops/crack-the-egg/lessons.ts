import { logic as egg } from '../../../games/crack-the-egg/logic';
import { createEgg } from '../../../games/crack-the-egg/rush-hour/dealing';
import { logic as rushHour } from '../../../games/crack-the-egg/rush-hour/logic';
import { beltX, LINE_Y, STEP_PX, type RushState } from '../../../games/crack-the-egg/rush-hour/state';
import { beltMiddle, EGG, FIELD, INSPECTION_Y, ROW_PITCH, type EggState } from '../../../games/crack-the-egg/state';
import { lesson, type Move } from '../../lesson';
import { rows } from './belts';

const KEYS = ['left', 'down', 'right'] as const;

/** How far the belts have moved when a row is on the line, where keys reach it too. */
const toLinePx = (row: number): number => FIELD.height + row * ROW_PITCH + EGG.height / 2 - INSPECTION_Y;

const crack = (id: string, row: number, belt: 0 | 1 | 2, ticks = 8): Move<EggState> => ({
  id,
  due: ({ travelPx }) => travelPx >= toLinePx(row),
  ask: (state) => ({
    kind: 'tap',
    key: KEYS[belt],
    at: { x: beltMiddle(belt), y: INSPECTION_Y + toLinePx(row) - state.travelPx },
  }),
  done: (_, since) => since >= ticks,
});

const eggLesson = lesson(egg, {
  mode: 'classic',
  preset: 'easy',
  twist: { startSpeed: 2 },
  arrange(state) {
    rows('.x. ... x.. ..f ... .x. ... ... ... ... ... ...', 12)(state);
    state.travelPx = toLinePx(0);
  },
  moves: [
    crack('crack', 0, 1),
    crack('left', 2, 0),
    crack('douse', 3, 2),
    crack('again', 3, 2),
    crack('crack', 5, 1, 50),
  ],
});

/** The egg of a step is cracked this many steps before the line. */
const strike = (id: string, step: number, belt: 0 | 1 | 2, earlySteps = 0): Move<RushState> => ({
  id,
  arrange: (state) => state.eggs.push(createEgg('bad', belt, step)),
  due: ({ tick, stepTicks }) => tick >= Math.round((step - earlySteps) * stepTicks),
  ask: () => ({ kind: 'tap', key: KEYS[belt], at: { x: beltX(belt), y: LINE_Y - earlySteps * STEP_PX } }),
  done: (_, ticks) => ticks >= 20,
});

export const EARLY_STEPS = 2.5;

const rushLesson = lesson(rushHour, {
  mode: 'rush-hour',
  preset: 'easy',
  stage: 'clockingOn',
  twist: { tempo: 100 },
  arrange: (state) => Object.assign(state, { eggs: [], tick: 8 * state.stepTicks }),
  moves: [
    strike('crack', 8, 1),
    strike('right', 14, 2),
    { ...strike('safe', 21, 0, EARLY_STEPS), bet: 'safe' },
    { ...strike('rich', 26, 0), bet: 'rich' },
  ],
});

export const lessons = { 'egg-lesson': eggLesson, 'rush-hour-lesson': rushLesson };
