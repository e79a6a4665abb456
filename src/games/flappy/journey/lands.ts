import { stageFinder } from '../../../sim/encore';
import type { Content } from '../../../sim/tuning';
import type { Gate } from './state';

/**
 * A phrase is a row of beats, one letter each:
 *
 * `o` gate with a ring in its middle   `g` gate with a ring by one edge   `f` fork       `u` tunnel
 * `s` slope of seeds                   `c` stray chick                    `t` thermal    `w` gust
 * `l` lantern                          `h` hawk                           `n` narrow gate with no way round
 */
export interface Land extends Content {
  id: string;
  opening: string;
  /** Dealt in any order, after the opening. */
  phrases: readonly string[];
  motion: Gate['motion'];
  /** Ends the land. */
  setPiece?: { id: 'hawkQueen' | 'mothsGallery' | 'oldThunder'; beats: string };
}

export const LANDS = [
  {
    id: 'meadow',
    opening: 'soocog',
    phrases: ['gfs', 'ogf', 'gcg', 'ogf'],
    motion: 'still',
  },
  {
    id: 'canyon',
    opening: 'tog',
    phrases: ['gtg', 'fgs', 'tgc', 'gfg', 'tgf'],
    motion: 'still',
  },
  {
    id: 'crags',
    opening: 'oho',
    phrases: ['ghg', 'hg', 'cgf', 'gf'],
    setPiece: { id: 'hawkQueen', beats: 'shhohhh' },
    motion: 'still',
  },
  {
    id: 'coast',
    opening: 'owo',
    phrases: ['gwg', 'fgw', 'gcg', 'wgf', 'gwgf'],
    motion: 'still',
  },
  {
    id: 'town',
    opening: 'olo',
    phrases: ['glg', 'llg', 'gfg', 'cgl', 'gfsg'],
    motion: 'slide',
  },
  {
    id: 'cave',
    opening: 'osu',
    phrases: ['gug', 'fg', 'cgg', 'gfg'],
    setPiece: { id: 'mothsGallery', beats: 'suuuf' },
    motion: 'still',
  },
  {
    id: 'glacier',
    opening: 'oog',
    phrases: ['ggf', 'gwg', 'cgf', 'gug', 'gfgg'],
    motion: 'bite',
  },
  {
    id: 'storm',
    opening: 'owg',
    phrases: ['ghg', 'tgf', 'ggl', 'gfg'],
    // No narrow gate follows a hawk, which may drive the bird too far from it.
    setPiece: { id: 'oldThunder', beats: 'swhgwfthhgnnhgnnn' },
    motion: 'slide',
  },
] as const satisfies readonly Land[];

export type LandId = (typeof LANDS)[number]['id'];

export const landOf = stageFinder<Land & { id: LandId }>(LANDS);
