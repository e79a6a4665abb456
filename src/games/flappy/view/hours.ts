import type { Wording } from '../../../words/language';
import { words } from '../words';

type Pair = readonly [behind: string, inFront: string];

/** The papers from which one time of day is cut. */
export interface Hour {
  /** The score from which it shows. */
  from: number;
  /** Follows words such as “You came down”. */
  when: Wording;
  /** Bands from the top down. */
  sky: readonly string[];
  sun: { x: number; y: number; fill: string };
  stars: number;
  cloud: string;
  mountains: Pair;
  hills: Pair;
  woods: Pair;
  turf: Pair;
  wall: string;
  window: string;
}

export const DAWN: Hour = {
  from: 0,
  when: words.hours.dawn,
  sky: ['#b9b4e3', '#dcbbdc', '#f8c6c6', '#ffd8b8', '#ffebc0'],
  sun: { x: 372, y: 182, fill: '#fff8dc' },
  stars: 0,
  cloud: '#fff1ea',
  mountains: ['#c9a5d2', '#a58fc9'],
  hills: ['#8fc1b5', '#66ab9f'],
  woods: ['#3f8f88', '#2a7275'],
  turf: ['#8cc97c', '#7a4f62'],
  wall: '#fff1de',
  window: '#ffc857',
};

export const NIGHT: Hour = {
  from: 40,
  when: words.hours.moonlight,
  sky: ['#141842', '#1a2152', '#212c63', '#2a3a75', '#364b88'],
  sun: { x: 410, y: 92, fill: '#fff4cf' },
  stars: 70,
  cloud: '#56649f',
  mountains: ['#45559a', '#34417f'],
  hills: ['#2b4a78', '#223c66'],
  woods: ['#1a3257', '#122544'],
  turf: ['#2f6670', '#221c3d'],
  wall: '#8490c2',
  window: '#ffdc6b',
};

export const HOURS: readonly Hour[] = [
  DAWN,
  {
    from: 5,
    when: words.hours.morningSun,
    sky: ['#74c5e8', '#8fd2ec', '#abdfee', '#c8ecee', '#e6f7e8'],
    sun: { x: 400, y: 84, fill: '#ffe27a' },
    stars: 0,
    cloud: '#ffffff',
    mountains: ['#a3c4e2', '#82a9d4'],
    hills: ['#b5dc8a', '#8bc873'],
    woods: ['#55a866', '#358a5e'],
    turf: ['#a5d867', '#8a5c4c'],
    wall: '#fffaf0',
    window: '#4a6fa5',
  },
  {
    from: 10,
    when: words.hours.afternoon,
    sky: ['#7cc4c9', '#a2d4c6', '#cbe2bd', '#efe8b0', '#ffe39b'],
    sun: { x: 330, y: 118, fill: '#fffbe3' },
    stars: 0,
    cloud: '#fffbe9',
    mountains: ['#c5c0b4', '#a2a5ad'],
    hills: ['#ecc968', '#d9ab4c'],
    woods: ['#8f9c48', '#63823f'],
    turf: ['#c2c959', '#84523f'],
    wall: '#fffaf0',
    window: '#4a6fa5',
  },
  {
    from: 20,
    when: words.hours.sunset,
    sky: ['#9a68ad', '#cb78a4', '#f2928f', '#ffb27d', '#ffd27d'],
    sun: { x: 250, y: 188, fill: '#fff0b3' },
    stars: 0,
    cloud: '#ffd3b8',
    mountains: ['#cf7a90', '#a86088'],
    hills: ['#8b5585', '#724677'],
    woods: ['#573868', '#412a56'],
    turf: ['#8f8a55', '#4d2c48'],
    wall: '#ffd9c0',
    window: '#ffb23f',
  },
  {
    from: 30,
    when: words.hours.dusk,
    sky: ['#2f2c6e', '#463a84', '#654896', '#90589f', '#c673a0'],
    sun: { x: 440, y: 156, fill: '#ffeed0' },
    stars: 26,
    cloud: '#9a7fbd',
    mountains: ['#6f559e', '#56458a'],
    hills: ['#43447f', '#35386c'],
    woods: ['#292d5b', '#1e2248'],
    turf: ['#44707a', '#2f2145'],
    wall: '#aea0cf',
    window: '#ffdc6b',
  },
  NIGHT,
];

export const hourAt = (score: number): Hour => HOURS.findLast((hour) => score >= hour.from) ?? DAWN;
