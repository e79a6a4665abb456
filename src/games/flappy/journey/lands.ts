import type { Gate } from './state';

/**
 * A phrase is a row of beats, one letter each:
 *
 * `o` gate with a ring in its middle   `g` gate with a ring by one edge   `f` fork       `u` tunnel
 * `s` slope of seeds                   `c` stray chick                    `t` thermal    `w` gust
 * `l` lantern                          `h` hawk                           `n` narrow gate with no way round
 */
export interface Land {
  id: string;
  title: string;
  /** Teaches its one idea. */
  hint: string;
  opening: string;
  /** Dealt in any order, after the opening. */
  phrases: readonly string[];
  motion: Gate['motion'];
  /** Ends the land. */
  setPiece?: { title: string; beats: string };
}

export const LANDS = [
  {
    id: 'meadow',
    title: 'Dawn Meadow',
    hint: 'Rings and close shaves multiply your score.',
    opening: 'soocog',
    phrases: ['gfs', 'ogf', 'gcg', 'ogf'],
    motion: 'still',
  },
  {
    id: 'canyon',
    title: 'Red Canyon',
    hint: 'Hold in warm air to soar.',
    opening: 'tog',
    phrases: ['gtg', 'fgs', 'tgc', 'gfg', 'tgf'],
    motion: 'still',
  },
  {
    id: 'crags',
    title: 'Hawk Crags',
    hint: 'When the line turns red, leave it.',
    opening: 'oho',
    phrases: ['ghg', 'hg', 'cgf', 'gf'],
    setPiece: { title: 'The Hawk Queen', beats: 'shhohhh' },
    motion: 'still',
  },
  {
    id: 'coast',
    title: 'Gusty Coast',
    hint: 'Gusts press you down. Come in high.',
    opening: 'owo',
    phrases: ['gwg', 'fgw', 'gcg', 'wgf', 'gwgf'],
    motion: 'still',
  },
  {
    id: 'town',
    title: 'Lantern Town',
    hint: 'Everything sways. Slip under the lanterns.',
    opening: 'olo',
    phrases: ['glg', 'llg', 'gfg', 'cgl', 'gfsg'],
    motion: 'slide',
  },
  {
    id: 'cave',
    title: 'Glow-worm Cave',
    hint: 'Follow the lights. Glide the tunnels.',
    opening: 'osu',
    phrases: ['gug', 'fg', 'cgg', 'gfg'],
    setPiece: { title: 'The Moth’s Gallery', beats: 'suuuf' },
    motion: 'still',
  },
  {
    id: 'glacier',
    title: 'Biting Glacier',
    hint: 'The ice bites as far as the dotted line.',
    opening: 'oog',
    phrases: ['ggf', 'gwg', 'cgf', 'gug', 'gfgg'],
    motion: 'bite',
  },
  {
    id: 'storm',
    title: 'The Last Storm',
    hint: 'Home is just beyond it.',
    opening: 'owg',
    phrases: ['ghg', 'tgf', 'ggl', 'gfg'],
    // No narrow gate follows a hawk, which may drive the bird too far from it.
    setPiece: { title: 'Old Thunder', beats: 'swhgwfthhgnnhgnnn' },
    motion: 'slide',
  },
] as const satisfies readonly Land[];

export type LandId = (typeof LANDS)[number]['id'];

export const landOf = (stage: number): Land & { id: LandId } => LANDS[stage % LANDS.length] ?? LANDS[0];

/** From 0. */
export const lapOf = (stage: number): number => Math.floor(stage / LANDS.length);
