import { type Progress, stageFinder } from '../../../sim/encore';
import type { Content } from '../../../sim/tuning';
import type { Puff } from './state';

export type Attack = 'rain' | 'hail' | 'bolt';

export interface Season extends Content {
  id: 'spring' | 'summer' | 'autumn' | 'winter';
  /** The kinds that its fair clouds may be dealt as. */
  kinds: readonly Puff['kind'][];
  /** The left half of each picture, up to its middle column. `o` is fair, `*` is the season's own kind, `#` is tough. */
  pictures: readonly string[];
  giant: {
    id: 'aprilShower' | 'thunderhead' | 'gale' | 'stormGiant';
    attacks: readonly Attack[];
    restTicks: number;
    toughness: number;
  };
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
    giant: { id: 'aprilShower', attacks: ['rain', 'rain', 'hail'], restTicks: 170, toughness: 1 },
  },
  {
    id: 'summer',
    kinds: ['thunder', 'rain', 'rain'],
    pictures: [
      'o.o.o .oooo .o#oo ooo#* .o#oo .oooo o.*.o',
      '...oo .oo*o oo#oo ooooo *o.o# ....o ..ooo',
      'ooooo o.... o.### o.#*o o.#oo o.... oo*oo',
    ],
    giant: { id: 'thunderhead', attacks: ['bolt', 'rain', 'bolt'], restTicks: 170, toughness: 1.3 },
  },
  {
    id: 'autumn',
    kinds: ['hail', 'rain', 'thunder'],
    pictures: [
      '....o .o.oo .oo*# ooooo o#oo# .o*oo ..o.#',
      '..ooo .o#oo o*oo# oo#oo ooo*o ...## ...oo',
      'ooooo .#.#. oo*oo #.#.# ooooo .*.o. ooooo',
    ],
    giant: { id: 'gale', attacks: ['hail', 'rain', 'hail', 'bolt'], restTicks: 130, toughness: 1.6 },
  },
  {
    id: 'winter',
    kinds: ['ice', 'hail', 'thunder', 'rain'],
    pictures: [
      'oo.o* oo#oo .#ooo *ooo# .#ooo oo#oo oo.o*',
      '....* ...oo ..o#o .oo*o oo#oo ooooo o.#*#',
      'o.o.o ooooo o#o#o oo*oo ooooo #o#o. *.o..',
    ],
    giant: {
      id: 'stormGiant',
      attacks: ['bolt', 'hail', 'rain', 'bolt', 'hail'],
      restTicks: 105,
      toughness: 2.6,
    },
  },
];

/** Two skies of small clouds, and then the season's giant. */
export const SKIES_A_SEASON = 3;
export const SKIES = SEASONS.flatMap((season) =>
  Array.from({ length: SKIES_A_SEASON }, (_, part) => ({ ...season, part })),
);

export const seasonOf = stageFinder(SKIES);
export const hasGiant = (run: Progress, stage?: number): boolean => seasonOf(run, stage).part === SKIES_A_SEASON - 1;
