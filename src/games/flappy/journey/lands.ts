import { stageFinder, type Stage } from '../../../sim/encore';
import { isDealt } from '../../../sim/switches';
import type { Gate } from './state';

export type GiantId = 'hawkQueen' | 'monkeyKing' | 'mothsGallery' | 'sphinx' | 'oldThunder' | 'dragon';

/**
 * A phrase is a row of beats, one letter each:
 *
 * `o` gate with a ring in its middle   `g` gate with a ring by one edge   `f` fork       `u` tunnel
 * `s` slope of seeds                   `c` stray chick                    `t` thermal    `w` gust
 * `l` lantern                          `h` hawk                           `n` narrow gate with no way round
 * `b` balloon                          `m` windmill                       `k` falling stone
 * `e` rising ember                     `z` bolt, which aims as a hawk does
 */
export interface Land extends Stage {
  opening: string;
  /** Dealt in any order, after the opening. */
  phrases: readonly string[];
  motion: Gate['motion'];
  /** Ends the land: as a `duel`, in which rings strike its giant, or else as `beats`. */
  setPiece?: { id: GiantId; beats?: string; duel: string };
}

export const LANDS = [
  {
    id: 'meadow',
    band: 0,
    opening: 'soocog',
    phrases: ['gfs', 'ogf', 'gcg', 'ogf'],
    motion: 'still',
  },
  {
    id: 'canyon',
    band: 0,
    opening: 'tog',
    phrases: ['gtg', 'fgs', 'tgc', 'gfg', 'tgf'],
    motion: 'still',
  },
  {
    id: 'crags',
    band: 1,
    opening: 'oho',
    phrases: ['ghg', 'hg', 'cgf', 'gf'],
    setPiece: { id: 'hawkQueen', beats: 'shhohhh', duel: 'shshshhshs' },
    motion: 'still',
  },
  {
    id: 'coast',
    band: 2,
    opening: 'owo',
    phrases: ['gwg', 'fgw', 'gcg', 'wgf', 'gwgf'],
    motion: 'still',
  },
  {
    id: 'town',
    band: 2,
    opening: 'olo',
    phrases: ['glg', 'llg', 'gfg', 'cgl', 'gfsg'],
    motion: 'slide',
  },
  {
    id: 'cave',
    band: 3,
    opening: 'osu',
    phrases: ['gug', 'fg', 'cgg', 'gfg'],
    setPiece: { id: 'mothsGallery', beats: 'suuuf', duel: 'sulsullu' },
    motion: 'still',
  },
  {
    id: 'glacier',
    band: 2,
    opening: 'oog',
    phrases: ['ggf', 'gwg', 'cgf', 'gug', 'gfgg'],
    motion: 'bite',
  },
  {
    id: 'storm',
    band: 4,
    opening: 'owg',
    phrases: ['ghg', 'tgf', 'ggl', 'gfg'],
    // No narrow gate follows a hawk, which may drive the bird too far from it.
    setPiece: { id: 'oldThunder', beats: 'swhgwfthhgnnhgnnn', duel: 'swzgwtzzgnzgn' },
    motion: 'slide',
  },
  { id: 'fair', band: 0, when: isDealt, opening: 'sobocb', phrases: ['gbs', 'bgf', 'gcb', 'obg'], motion: 'still' },
  {
    id: 'jungle',
    band: 1,
    when: isDealt,
    opening: 'oko',
    phrases: ['gkg', 'kg', 'cgf', 'gf'],
    setPiece: { id: 'monkeyKing', duel: 'skkskkbk' },
    motion: 'slide',
  },
  {
    id: 'mills',
    band: 2,
    when: isDealt,
    opening: 'omo',
    phrases: ['gmg', 'mmg', 'fgw', 'cgm', 'gwmf'],
    motion: 'still',
  },
  {
    id: 'dunes',
    band: 3,
    when: isDealt,
    opening: 'oeo',
    phrases: ['geg', 'tgf', 'cgg', 'efg'],
    setPiece: { id: 'sphinx', duel: 'semeteme' },
    motion: 'still',
  },
  {
    id: 'volcano',
    band: 4,
    when: isDealt,
    opening: 'oeg',
    phrases: ['gkg', 'tgf', 'geg', 'gfg'],
    setPiece: { id: 'dragon', duel: 'sezskezgnezgn' },
    motion: 'bite',
  },
] as const satisfies readonly Land[];

export type LandId = (typeof LANDS)[number]['id'];

export const landOf = stageFinder<Land & { id: LandId }>(LANDS);
