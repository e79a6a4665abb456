import { layBar } from '../../../games/crack-the-egg/rush-hour/dealing';
import { fitEggs } from '../../../games/crack-the-egg/rush-hour/rules';
import { BAR_STEPS, SEEN_STEPS, SHIFT_STEPS, type RushState } from '../../../games/crack-the-egg/rush-hour/state';
import type { EggState, Kind } from '../../../games/crack-the-egg/state';

const KINDS: Readonly<Record<string, Kind>> = { x: 'bad', f: 'veryBad', '.': 'normal' };

/** Rows of three, a word each, over and over: `x` is a bad egg, `f` a burning one and `.` a blue one. */
export const rows =
  (pattern: string, count = 80) =>
  (state: EggState): void => {
    const words = pattern.split(' ');
    state.rows = Array.from({ length: count }, (_, index) => ({
      index,
      eggs: (words[index % words.length] ?? '')
        .split('')
        .map((letter) => ({ kind: KINDS[letter] ?? 'normal', changedAt: -1 })),
    }));
  };

/** A whole shift of these bars, over and over, in the letters of `shifts.ts`. A bar's belts follow its colon. */
export const bars =
  (pattern: string) =>
  (state: RushState): void => {
    const motifs = pattern.split(' ').map((word) => word.split(':'));
    state.eggs = Array.from({ length: SHIFT_STEPS / BAR_STEPS - 1 }, (_, i) => {
      const [bar = '', belts = '1'] = motifs[i % motifs.length] ?? [];
      return layBar({ bar, walk: belts.split('').map(Number) }, (i + 1) * BAR_STEPS);
    })
      .flat()
      .toSorted((a, b) => a.step - b.step);
    fitEggs(state);
  };

/** The shift has come this far, and its belts are clear. */
export const fromStep =
  (step: number) =>
  (state: RushState): void => {
    state.tick = Math.round(step * state.stepTicks);
    state.eggs = state.eggs.filter((egg) => egg.step > step + SEEN_STEPS);
  };
