import { stageFinder, type Progress, type Stage } from '../../../sim/encore';
import { isDealt } from '../../../sim/switches';
import { BAR_STEPS, stepNow, type RushState } from './state';

export type SetPieceId = 'raid' | 'cups' | 'blackout' | 'steam' | 'giant' | 'rooster';

/**
 * Bars are written one letter a step: `x` a bad egg, `b` a blue one, `f` a burning one, `h` one to hold through each `-`,
 * `c` a chain of three in one beat, `F` a fox, `s` a sleeper, `j` a hopper, `g` gold, and `G` a bad egg with gold half a
 * step before it.
 */
interface Shift extends Stage {
  /** Its bars keep to this tune's rhythm. */
  tune: 'march' | 'samba' | 'skank' | 'gallop' | 'lullaby';
  bars: readonly string[];
  /** The bars of its rush order. */
  rush: readonly string[];
  /** A set piece takes the place of the rush order, and is twice as long. */
  setPiece?: { id: SetPieceId };
}

export const SHIFTS = [
  {
    id: 'clockingOn',
    band: 0,
    tune: 'march',
    bars: ['x...x...', 'x.x.x...', 'x...x.b.', 'x.b.x.x.'],
    rush: ['x.x.x.x.', 'x.x.x.g.'],
  },
  {
    id: 'boilerRoom',
    band: 1,
    tune: 'march',
    bars: ['x.x.f...', 'f...x.x.', 'x.b.f.g.', 'f.b.f...'],
    rush: ['x.x.f.x.', 'f.x.xx..'],
  },
  {
    id: 'henHouse',
    band: 2,
    tune: 'gallop',
    bars: ['x.x.F.x.', 'x.F.xx..', 'xx..F.G.', 'f.x.F.x.'],
    rush: ['x.F.xxF.', 'F.x.F.xx', 'xxF.x.F.', 'x.xF.xg.'],
    setPiece: { id: 'raid' },
  },
  {
    id: 'kitchen',
    band: 1,
    tune: 'lullaby',
    bars: ['h--.x.x.', 'x.x.h--.', 'h----.G.', 'xx..h--.'],
    rush: ['xxx.h--.', 'x.xx.xx.', 'f.f.x.G.'],
  },
  {
    id: 'chainGang',
    band: 1,
    tune: 'march',
    bars: ['x.x.c...', 'c...x.G.', 'c...h--.', 'x.F.c...'],
    rush: ['c...xxx.', 'xx.xc...', 'f.G.c...'],
  },
  {
    id: 'nightShift',
    band: 3,
    tune: 'lullaby',
    bars: ['x.s.x.s.', 's.b.xx.s', 'f.s.F.G.', 'h--.s.s.'],
    rush: ['x.x.xxx.', 'xx.xx.x.', 'x.xx.xG.', 'f.x.f.x.'],
    setPiece: { id: 'blackout' },
  },
  {
    id: 'springWorks',
    band: 4,
    tune: 'gallop',
    bars: ['x.j.x.j.', 'j..xx.G.', 'j.s.c...', 'f.j.F.xx'],
    rush: ['xxj.xxj.', 'c...j.G.', 'j.xx.xG.'],
  },
  {
    id: 'loadingBay',
    band: 4,
    tune: 'skank',
    bars: ['x..x.xG.', '.x.xf.j.', 'xF.xc...', 'h--x.xs.'],
    rush: ['xx.xx.Gx', 'c..xx.G.', 'f.xF.xxx'],
  },
  {
    id: 'rushHour',
    band: 5,
    tune: 'march',
    bars: ['xxF.c..x', 'f.j.xxG.', 's.xxh--.', 'c...f.Gx'],
    rush: ['xxx.c.x.', 'x.Gxx.Gx', 'c.x.c.x.', 'f.xxf.G.'],
    setPiece: { id: 'giant' },
  },
  {
    id: 'canteen',
    band: 0,
    tune: 'samba',
    when: isDealt,
    bars: ['x.....x.', 'x..x..b.', 'x..x....', 'x..b..x.'],
    rush: ['x..x..x.', 'x..x..g.'],
  },
  {
    id: 'coldStore',
    band: 1,
    tune: 'skank',
    when: isDealt,
    bars: ['x..x.x..', '.x.x..x.', 'x.b..x.x', 'x..x.b.g'],
    rush: ['.x.x.x.x', 'x..x.xG.'],
  },
  {
    id: 'paintShop',
    band: 2,
    tune: 'samba',
    when: isDealt,
    bars: ['x..j..x.', 'x..x..j.', 'j..b..G.', 'f..j..x.'],
    rush: ['j..j..j.', 'j.j.j...', 'j..j.jg.'],
    setPiece: { id: 'cups' },
  },
  {
    id: 'laundry',
    band: 3,
    tune: 'lullaby',
    when: isDealt,
    bars: ['h--.s.x.', 'x.xh---.', 's.h--.G.', 'h-.h-.s.'],
    rush: ['x.x.x.xx', 'xx..xx..', 'h--.x.xx', 'x.xx..G.'],
    setPiece: { id: 'steam' },
  },
  {
    id: 'postRoom',
    band: 4,
    tune: 'gallop',
    when: isDealt,
    bars: ['x.xxx.F.', 'x.xxj.G.', 'f.xxx.b.', 'j.xxs.xx'],
    rush: ['x.xxx.xx', 'x.xxc...', 'f.xxx.G.'],
  },
  {
    id: 'rooftop',
    band: 5,
    tune: 'samba',
    when: isDealt,
    bars: ['x..j.xxF', 'f..x.xG.', 'c..s..xx', 'xF.xh--.'],
    rush: ['xxxx..G.', 'x..xxxx.', 'c..c..x.', 'xx.xx.xx'],
    setPiece: { id: 'rooster' },
  },
] as const satisfies readonly Shift[];

export type ShiftId = (typeof SHIFTS)[number]['id'];

export const shiftOf = stageFinder<Shift & { id: ShiftId }>(SHIFTS);

/** The last set piece stands in front of the hood. */
export const hasGiant = (run: Progress): boolean => ['giant', 'rooster'].includes(shiftOf(run).setPiece?.id ?? '');

/** The step on which a shift's rush order begins. */
export const rushStep = (run: Progress): number => (shiftOf(run).setPiece ? 8 : 12) * BAR_STEPS;

/** It is called this many steps ahead, as its first eggs come out. */
export const CALL_STEPS = 5;

export const inRush = (state: RushState): boolean => stepNow(state) >= rushStep(state) - CALL_STEPS;
