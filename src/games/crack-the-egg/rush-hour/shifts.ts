import { stageFinder, type Progress } from '../../../sim/encore';
import type { Content } from '../../../sim/tuning';
import { BAR_STEPS, stepNow, type RushState } from './state';

/**
 * Bars are written one letter a step: `x` a bad egg, `b` a blue one, `f` a burning one, `h` one to hold through each `-`,
 * `c` a chain of three in one beat, `F` a fox, `s` a sleeper, `j` a hopper, `g` gold, and `G` a bad egg with gold half a
 * step before it.
 */
interface Shift extends Content {
  // prettier-ignore
  id: 'clockingOn' | 'boilerRoom' | 'henHouse' | 'kitchen' | 'chainGang' | 'nightShift' | 'springWorks' | 'loadingBay' | 'rushHour';
  bars: readonly string[];
  /** The bars of its rush order. */
  rush: readonly string[];
  /** A set piece takes the place of the rush order, and is twice as long. */
  setPiece?: { id: 'raid' | 'blackout' | 'giant' };
}

export const SHIFTS: readonly [Shift, ...Shift[]] = [
  {
    id: 'clockingOn',
    bars: ['x...x...', 'x.x.x...', 'x...x.b.', 'x.b.x.x.'],
    rush: ['x.x.x.x.', 'x.x.x.g.'],
  },
  {
    id: 'boilerRoom',
    bars: ['x.x.f...', 'f...x.x.', 'x.b.f.g.', 'f.b.f...'],
    rush: ['x.x.f.x.', 'f.x.xx..'],
  },
  {
    id: 'henHouse',
    bars: ['x.x.F.x.', 'x.F.xx..', 'xx..F.G.', 'f.x.F.x.'],
    rush: ['x.F.xxF.', 'F.x.F.xx', 'xxF.x.F.', 'x.xF.xg.'],
    setPiece: { id: 'raid' },
  },
  {
    id: 'kitchen',
    bars: ['h--.x.x.', 'x.x.h--.', 'h----.G.', 'xx..h--.'],
    rush: ['xxx.h--.', 'x.xx.xx.', 'f.f.x.G.'],
  },
  {
    id: 'chainGang',
    bars: ['x.x.c...', 'c...x.G.', 'c...h--.', 'x.F.c...'],
    rush: ['c...xxx.', 'xx.xc...', 'f.G.c...'],
  },
  {
    id: 'nightShift',
    bars: ['x.s.x.s.', 's.b.xx.s', 'f.s.F.G.', 'h--.s.s.'],
    rush: ['x.x.xxx.', 'xx.xx.x.', 'x.xx.xG.', 'f.x.f.x.'],
    setPiece: { id: 'blackout' },
  },
  {
    id: 'springWorks',
    bars: ['x.j.x.j.', 'j..xx.G.', 'j.s.c...', 'f.j.F.xx'],
    rush: ['xxj.xxj.', 'c...j.G.', 'j.xx.xG.'],
  },
  {
    id: 'loadingBay',
    bars: ['x..x.xG.', '.x.xf.j.', 'xF.xc...', 'h--x.xs.'],
    rush: ['xx.xx.Gx', 'c..xx.G.', 'f.xF.xxx'],
  },
  {
    id: 'rushHour',
    bars: ['xxF.c..x', 'f.j.xxG.', 's.xxh--.', 'c...f.Gx'],
    rush: ['xxx.c.x.', 'x.Gxx.Gx', 'c.x.c.x.', 'f.xxf.G.'],
    setPiece: { id: 'giant' },
  },
];

export const shiftOf = stageFinder(SHIFTS);

/** The step on which a shift's rush order begins. */
export const rushStep = (run: Progress): number => (shiftOf(run).setPiece ? 8 : 12) * BAR_STEPS;

/** It is called this many steps ahead, as its first eggs come out. */
export const CALL_STEPS = 5;

export const inRush = (state: RushState): boolean => stepNow(state) >= rushStep(state) - CALL_STEPS;
