import { noteOf } from '../../../runtime/audio/notes';
import { shape } from '../../../runtime/drawing';
import { discSprite } from '../../../runtime/particle-sprites';
import { stillBurst, type Burst } from '../../../runtime/particles';
import { floatsIn, offset, type Reaction, type Reactions } from '../../../runtime/reactions';
import { sprite } from '../../../runtime/sprites';
import type { AhaCue } from '../rules';
import { GOOD_POINTS } from '../state';
import { words } from '../words';
import { WIDE } from './layout';
import { BLUE, font, GOLD, GREEN, INK, LIME, RED } from './pen';
import { glint } from './result';

const scrap = (fill: string) =>
  sprite(16, 16, (ctx) => shape(ctx, 'M2 10L5 2 9 5 14 3 12 13Z', { fill, stroke: INK, width: 1.2 }));
const drop = (fill: string) => discSprite(12, 5, { fill });
const ring = discSprite(110, 51, { stroke: LIME, width: 6 });

const RING = stillBurst(ring, 14, 'grow');
export const SPARKS: Burst = {
  sprites: [glint(GREEN), glint(GOLD), glint('#fff')],
  count: 10,
  speedPxPerTick: [3, 8],
  drag: 0.9,
  lifeTicks: [18, 30],
  size: 'shrink',
};
export const SCRAPS: Burst = {
  sprites: [scrap('#f0645f'), scrap('#ffc9c0'), drop('#5e4a35')],
  count: 14,
  speedPxPerTick: [3, 8],
  gravityPxPerTick2: 0.3,
  drag: 0.95,
  spin: 0.3,
  lifeTicks: [22, 36],
};
export const CONFETTI: Burst = {
  sprites: [GOLD, BLUE, LIME, '#f58fb8'].map(drop),
  count: 28,
  speedPxPerTick: [5, 15],
  angle: [-2.5, -0.6],
  gravityPxPerTick2: 0.22,
  drag: 0.97,
  lifeTicks: [50, 85],
};

/** A streak climbs the major scale, in semitones. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];

export const say = floatsIn(font, '#fff');

export const CRUMPLE: Reaction = { bursts: [SCRAPS], sound: 'crumple', blow: 'hit' };
export const RIP: Reaction = { shakePx: 11, sound: 'rip', blow: 'last' };

/** Words float upwards, so near the top they start lower down. */
const above = (y: number) => ({ y: Math.max(60, y - 24) });

export function reactionsIn({ easel: { x, y } }: typeof WIDE): Reactions<AhaCue> {
  const framed = { bursts: [-15, 555].map((left) => ({ ...CONFETTI, x: x + left, y: y + 370 })), sound: 'framed' };
  return {
    good({ y, value }) {
      const text = value % 5 === 0 ? words.floats.aha({ goodPoints: GOOD_POINTS }) : `+${GOOD_POINTS}`;
      return [
        { bursts: [RING, SPARKS], float: say(text, 36, GREEN, above(y)), sound: 'brush' },
        { sound: 'idea', pitch: noteOf(SCALE, value - 1) },
      ];
    },
    bad: ({ y, value }) => ({ ...CRUMPLE, shakePx: 7, float: say(`-${value}`, 44, RED, above(y)) }),
    storm: (cue) => ({
      float: say(words.floats.storm(cue), 46, INK, offset(cue, -130, 130)),
      shakePx: 2,
      sound: 'thunder',
    }),
    framed: () => ({ ...framed, float: say(words.floats.framed(), 54, BLUE, { x: x + 270, y: y - 30 }) }),
    won: { ...framed, blow: 'last' },
    lost: { ...RIP, flash: { ticks: 24, tint: `${RED}77` } },
  };
}
