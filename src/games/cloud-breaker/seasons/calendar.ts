import { stageFinder, type Progress, type Stage } from '../../../sim/encore';
import { isDealt } from '../../../sim/switches';
import type { Puff } from './state';
import { knob } from './tuning';

/** The last five are a season's own: see `stirGiant`. */
export type Attack = 'rain' | 'hail' | 'bolt' | 'downpour' | 'scorch' | 'gust' | 'hailRow' | 'freeze';

/** How a giant moves, how its clouds stand round it, and what it does in turn. */
export interface Fight {
  path: 'drift' | 'hop' | 'dart' | 'eight';
  guard: 'rings' | 'wall' | 'wings' | 'spokes' | 'funnel';
  attacks: readonly Attack[];
}

/** `plain` are its attacks in a year that is not wild, where every giant drifts within rings. */
// prettier-ignore
export const GIANTS = {
  aprilShower: { restTicks: 170, toughness: 1, plain: ['rain', 'rain', 'hail'], path: 'drift', guard: 'rings', attacks: ['downpour', 'rain', 'hail'] },
  marchHare: { restTicks: 150, toughness: 0.9, plain: ['rain', 'hail'], path: 'hop', guard: 'wall', attacks: ['rain', 'hail', 'downpour'] },
  thunderhead: { restTicks: 170, toughness: 1.3, plain: ['bolt', 'rain', 'bolt'], path: 'dart', guard: 'wings', attacks: ['bolt', 'downpour', 'bolt'] },
  heatwave: { restTicks: 160, toughness: 1.3, plain: ['bolt', 'rain'], path: 'drift', guard: 'spokes', attacks: ['rain', 'bolt', 'rain', 'scorch'] },
  gale: { restTicks: 130, toughness: 1.6, plain: ['hail', 'rain', 'hail', 'bolt'], path: 'dart', guard: 'wall', attacks: ['gust', 'rain', 'hail', 'bolt'] },
  twister: { restTicks: 140, toughness: 1.4, plain: ['hail', 'rain'], path: 'eight', guard: 'funnel', attacks: ['hailRow', 'rain', 'gust', 'rain'] },
  stormGiant: { restTicks: 105, toughness: 2.6, plain: ['bolt', 'hail', 'rain', 'bolt', 'hail'], path: 'eight', guard: 'rings', attacks: ['bolt', 'hailRow', 'downpour', 'bolt', 'gust'] },
  snowman: { restTicks: 120, toughness: 2.2, plain: ['hail', 'rain', 'bolt'], path: 'hop', guard: 'wings', attacks: ['freeze', 'hailRow', 'rain', 'bolt'] },
} as const satisfies Record<string, Fight & { restTicks: number; toughness: number; plain: readonly Attack[] }>;

export type GiantId = keyof typeof GIANTS;

/** How each sky's clouds move in a wild year. */
// prettier-ignore
export const MOTIONS = {
  earlySpring: 'still', lateSpring: 'sway', kiteDay: 'breathe',
  earlySummer: 'wave', lateSummer: 'sway', regatta: 'tilt',
  earlyAutumn: 'wheel', lateAutumn: 'wave', harvestMoon: 'wheel',
  earlyWinter: 'tilt', lateWinter: 'breathe', aurora: 'wave',
} as const;

export type SkyId = keyof typeof MOTIONS | GiantId;

export interface Season {
  id: 'spring' | 'summer' | 'autumn' | 'winter';
  /** The kinds that its fair clouds may be dealt as. */
  kinds: readonly Puff['kind'][];
  /** The left half of each picture, up to its middle column. `o` is fair, `*` is the season's own kind, `#` is tough. */
  pictures: readonly string[];
  /** Its two skies and its giant, and then a sky and a giant that are only ever dealt. */
  skies: readonly [SkyId, SkyId, GiantId, SkyId, GiantId];
  /** The pictures of that sky. */
  dealtPictures: readonly string[];
}

export const SEASONS: readonly Season[] = [
  {
    id: 'spring',
    kinds: ['rain'],
    pictures: [
      '.o.oo .oooo .oo*o ..ooo o..oo oo..o .oo.*',
      'oo.o. o*o.o ooooo .ooo* ..ooo .o*.o .oo..',
      '.oo.. oooo. o*ooo oooo* .oooo ..ooo ....o',
    ],
    skies: ['earlySpring', 'lateSpring', 'aprilShower', 'kiteDay', 'marchHare'],
    dealtPictures: ['....o ...oo ..o*o .oooo ..ooo ...o* oo..o', '.o... ooo.o o*ooo ooo.o .o..* .o..o o...o'],
  },
  {
    id: 'summer',
    kinds: ['thunder', 'rain', 'rain'],
    pictures: [
      'o.o.o .oooo .o#oo ooo#* .o#oo .oooo o.*.o',
      '...oo .oo*o oo#oo ooooo *o.o# ....o ..ooo',
      'ooooo o.... o.### o.#*o o.#oo o.... oo*oo',
    ],
    skies: ['earlySummer', 'lateSummer', 'thunderhead', 'regatta', 'heatwave'],
    dealtPictures: ['....* ...oo ..ooo .oo#o ....o o#ooo .oo*o', '..o.. .ooo. o*#oo ..o.. ooooo .o*oo ..ooo'],
  },
  {
    id: 'autumn',
    kinds: ['hail', 'rain', 'thunder'],
    pictures: [
      '....o .o.oo .oo*# ooooo o#oo# .o*oo ..o.#',
      '..ooo .o#oo o*oo# oo#oo ooo*o ...## ...oo',
      'ooooo .#.#. oo*oo #.#.# ooooo .*.o. ooooo',
    ],
    skies: ['earlyAutumn', 'lateAutumn', 'gale', 'harvestMoon', 'twister'],
    dealtPictures: ['...oo ..ooo .o#*o .oo.# .o#*o ..ooo ...oo', '...o# ..o.o .o*oo .#.o* .o*oo ..o.o ...o#'],
  },
  {
    id: 'winter',
    kinds: ['ice', 'hail', 'thunder', 'rain'],
    pictures: [
      'oo.o* oo#oo .#ooo *ooo# .#ooo oo#oo oo.o*',
      '....* ...oo ..o#o .oo*o oo#oo ooooo o.#*#',
      'o.o.o ooooo o#o#o oo*oo ooooo #o#o. *.o..',
    ],
    skies: ['earlyWinter', 'lateWinter', 'stormGiant', 'aurora', 'snowman'],
    dealtPictures: ['o.o.o o*o.o ooo*o o#ooo .o#o# .o.o. .*.o.', 'ooooo *.*.* ooooo #.#.# ooooo ..... .o.o.'],
  },
];

/** Two skies of small clouds, and then the season's giant. */
export const SKIES_A_SEASON = 3;

export const SKIES = SEASONS.flatMap((season, index) =>
  season.skies.map((id, i): Stage & { id: SkyId; season: Season } => ({
    id,
    season,
    band: 2 * index + Number(id in GIANTS),
    ...(i >= SKIES_A_SEASON && { when: isDealt }),
  })),
);

export const skyOf = stageFinder(SKIES);
export const seasonOf = (run: Progress, stage?: number): Season => skyOf(run, stage).season;
/** Which of its season's three a sky is, from 0. */
export const partOf = (run: Progress, stage = run.stage): number => stage % SKIES_A_SEASON;
export const hasGiant = (run: Progress, stage?: number): boolean => partOf(run, stage) === SKIES_A_SEASON - 1;
export const giantOf = (run: Progress, stage = run.stage): GiantId =>
  skyOf(run, stage - partOf(run, stage) + SKIES_A_SEASON - 1).id as GiantId;

export function fightOf(run: Progress): Fight {
  const giant = GIANTS[giantOf(run)];
  return knob(run, 'wild') ? giant : { path: 'drift', guard: 'rings', attacks: giant.plain };
}
