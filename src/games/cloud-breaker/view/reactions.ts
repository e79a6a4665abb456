import { semitones } from '../../../runtime/audio/notes';
import { oval, shape } from '../../../runtime/drawing';
import { discSprite, sparkleSprite } from '../../../runtime/particle-sprites';
import { stillBurst, type Burst } from '../../../runtime/particles';
import { abreast, floatsIn, type Reaction, type Reactions } from '../../../runtime/reactions';
import { sprite } from '../../../runtime/sprites';
import { MIDDLE_X, type GardenCue } from '../state';
import { BURST_POINTS, HIT_POINTS } from '../weather';
import { words } from '../words';
import { CREAM, font, GOLD, GREEN, INK, PINK, WATER } from './palette';

const puff = (fill: string) =>
  sprite(28, 24, (ctx) =>
    shape(ctx, 'M7 20C-1 19 0 9 7 9C7 0 21 0 21 9C29 9 29 20 21 20Q14 24 7 20', { fill, stroke: '#27365e55' }),
  );
const fleck = (fill: string) => sprite(12, 8, (ctx) => oval(ctx, 6, 4, 5, 2.8, { fill, stroke: '#27365e88' }));
const droplet = discSprite(8, 3, { fill: WATER, stroke: '#fff' });
const ring = discSprite(44, 19, { stroke: CREAM, width: 3 });

const tossed = { speedPxPerTick: [2, 5], angle: [-2.7, -0.45], gravityPxPerTick2: 0.22, lifeTicks: [20, 32] } as const;
const blown = { drag: 0.9, lifeTicks: [18, 32], size: 'shrink' } as const;
export const FLUFF: Burst = { ...blown, sprites: [puff('#fff')], count: 4, speedPxPerTick: [1, 3], scale: [0.5, 0.8] };
export const POOF: Burst = {
  ...blown,
  sprites: [puff('#fff'), puff('#aab2c6')],
  count: 12,
  speedPxPerTick: [2, 6],
  spreadPx: 20,
  scale: [1, 1.6],
};
export const GLITTER: Burst = {
  ...blown,
  sprites: [sparkleSprite('#fff'), sparkleSprite(GOLD)],
  count: 12,
  speedPxPerTick: [2, 6],
};
export const SPRAY: Burst = { ...tossed, sprites: [droplet], count: 10 };
export const LEAVES: Burst = { ...tossed, sprites: [fleck(GREEN), fleck('#b5ec6a')], count: 3, spin: 0.2 };
export const SOIL: Burst = { ...tossed, sprites: [fleck('#8a5a34'), fleck('#bfa583')], count: 9, spin: 0.2 };
export const RING = stillBurst(ring, 12, 'grow');
export const PETALS: Burst = {
  sprites: [fleck(PINK), fleck(GOLD), fleck(CREAM)],
  count: 16,
  speedPxPerTick: [3, 8],
  drag: 0.94,
  gravityPxPerTick2: 0.09,
  spin: 0.15,
  lifeTicks: [60, 100],
};

/** A combo climbs a major pentatonic scale in the tune's key, in semitones. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];

export const say = floatsIn(font, INK);

export const SORRY = '#ffb3a8';
export const GLAD = '#c4f58a';
export const WILT: Reaction = { shakePx: 6, sound: 'wilted', blow: 'hit' };

const seed = (kind: 'wide' | 'twin' | 'sticky', y: number): Reaction => ({
  bursts: [GLITTER],
  float: say(words.floats.seed({ name: words.moments[kind]() }), 26, GOLD, { y: y - 30 }),
  sound: 'seed',
});

export const reactions: Reactions<GardenCue> = {
  wall: { bursts: [RING], sound: 'wall' },
  stuck: { bursts: [RING], sound: 'stuck' },
  launch: { bursts: [LEAVES], sound: 'launch' },
  leaf: ({ value }) => ({ bursts: [LEAVES], sound: 'leaf', pitch: 0.8 + value / 25 }),
  hit({ x, y, value }) {
    // Off to one side, so that the points never hide the ball.
    const aside = { x: x + (x < MIDDLE_X ? 44 : -44), y: y - 8 };
    const float = say(`+${HIT_POINTS * value}`, 18 + value, value > 1 ? GOLD : CREAM, aside);
    return { bursts: [FLUFF], float, sound: 'hit', pitch: semitones(SCALE[value - 1] ?? 0) };
  },
  burst: ({ y, value }) => [
    { bursts: [POOF, value ? SPRAY : GLITTER], shakePx: 2, sound: 'burst' },
    { float: say(`+${BURST_POINTS}`, 28, '#aee6ff', { y: y - 22 }) },
  ],
  splash: { bursts: [SPRAY], sound: 'splash' },
  revived: ({ y }) => [
    { bursts: [{ ...GLITTER, y: y - 20 }], sound: 'revived' },
    { float: say(words.floats.inBloom(), 24, GLAD, { y: y - 50 }) },
  ],
  dropped: { bursts: [SOIL], sound: 'thud' },
  wilted: ({ y }) => ({ ...WILT, float: say(words.floats.ouch(), 26, SORRY, { y: y - 50 }) }),
  charge: { sound: 'rumble' },
  strike: { bursts: [GLITTER], shakePx: 3, sound: 'thunder' },
  singed: ({ y }) => ({ bursts: [SOIL], float: say(words.floats.singed(), 26, SORRY, { y: y - 30 }) }),
  wide: ({ y }) => seed('wide', y),
  twin: ({ y }) => seed('twin', y),
  sticky: ({ y }) => seed('sticky', y),
  // A won run has its own phrase.
  cleared: ({ x, value }) => ({
    bursts: abreast(PETALS, x, [-130, 0, 130]),
    sound: value ? undefined : 'sunshine',
    blow: 'last',
  }),
  sky: { sound: 'breeze' },
};
