import { clamp } from '../../../../sim/maths';
import { noteOf } from '../../../../runtime/audio/notes';
import { discSprite, sparkleSprite } from '../../../../runtime/particle-sprites';
import { stillBurst, type Burst } from '../../../../runtime/particles';
import { abreast, type Float, type Reactions } from '../../../../runtime/reactions';
import { GROUND_Y, LEAF_Y } from '../../state';
import { CREAM, GOLD } from '../../view/palette';
import { FLUFF, GLAD, GLITTER, LEAVES, PETALS, POOF, RING, say, SOIL, SORRY, SPRAY, WILT } from '../../view/reactions';
import { giantOf } from '../calendar';
import { SEEDS } from '../seeds';
import type { SeasonsCue, SeasonsState } from '../state';
import { words } from '../words';
import { FLAME } from './cast';
import { giantSprite } from './giants';

const PUFF: Burst = { ...POOF, count: 6, spreadPx: 10, scale: [0.7, 1.1] };
const SPLASH: Burst = { ...SPRAY, count: 3 };
const GLINT: Burst = { ...GLITTER, count: 4 };
const SPARKS: Burst = {
  ...GLITTER,
  sprites: [sparkleSprite(FLAME), sparkleSprite(GOLD)],
  angle: [-2.8, -0.35],
  speedPxPerTick: [4, 10],
};
const SHOCK = stillBurst(discSprite(120, 55, { stroke: GOLD, width: 6 }), 14, 'grow');

/** A major pentatonic scale in the tune's key, in semitones. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const note = (step: number): number => noteOf(SCALE, step);

/** Words about the leaf go below it and its running sum, where they hide nothing that falls. */
const tell = (text: string, x: number, sizePx = 22, fill = SORRY): Float =>
  say(text, sizePx, fill, { x: clamp(x, 90, 390), y: LEAF_Y + 112 });

export const reactions: Reactions<SeasonsCue, SeasonsState> = {
  sky: ({ value }) => ({ sound: value ? 'rumble' : 'breeze' }),
  planted({ x, value }) {
    const title = words.offers[SEEDS[value]?.id ?? SEEDS[0].id].title();
    return { bursts: [{ ...GLITTER, y: GROUND_Y }], float: tell(words.floats.seed({ title }), x, 26, GLAD) };
  },
  scorch: { flash: { ticks: 24, tint: '#ff7a2e88' }, sound: 'cooled', pitch: 0.6 },
  gust: { shakePx: 3, sound: 'breeze' },
  freeze: { bursts: [RING], sound: 'cooled', pitch: 1.8 },
  serve: { sound: 'launch' },
  pip: { sound: 'launch', pitch: 1.8 },
  wall: { bursts: [RING], sound: 'wall' },
  leaf: { bursts: [LEAVES], sound: 'leaf' },
  flick: { sound: 'swish' },
  curl: ({ x }) => ({ float: tell(words.floats.tooEarly(), x), sound: 'stuck' }),
  tip: ({ x }) => ({ float: tell(words.floats.offTip(), x) }),
  cooled: { sound: 'cooled' },
  smash: ({ x, value }) => [
    { bursts: [SPARKS], shakePx: 2, sound: 'smash', pitch: note(value / 2) },
    value === 1 ? { float: tell(words.floats.smash(), x, 26, GOLD) } : {},
  ],
  hit: { bursts: [FLUFF], sound: 'hit' },
  burst: ({ y, value }) => ({
    bursts: [PUFF],
    float: say(`${value}`, 17, CREAM, { y: y - 14 }),
    sound: 'pop',
    pitch: note((480 - y) / 45),
  }),
  blast: { bursts: [SHOCK], shakePx: 4, sound: 'burst' },
  burn: { bursts: [GLINT] },
  rain: ({ x }) => ({ bursts: [SPLASH], sound: 'plink', pitch: note(x / 96) }),
  gold: ({ x }) => ({ bursts: [GLINT], sound: 'plink', pitch: note(x / 96 + 3) }),
  daring: { bursts: [GLITTER], sound: 'seed' },
  splash: { bursts: [SPLASH] },
  chilled: ({ x }) => ({ float: tell(words.floats.hail(), x), shakePx: 4, sound: 'stuck', pitch: 2 }),
  bloom: ({ value }) => ({ sound: 'bloom', pitch: note(value / 2) }),
  charge: { sound: 'rumble' },
  strike: { bursts: [GLITTER], flash: { ticks: 10, tint: '#b9a2ff' }, shakePx: 5, sound: 'thunder' },
  net: ({ x }) => ({ bursts: [GLITTER], float: tell(words.floats.savedByIvy(), x, 22, GLAD), sound: 'revived' }),
  life: ({ x }) => ({ bursts: [GLITTER], float: tell(words.floats.ladybirdBack(), x, 22, GLAD), sound: 'revived' }),
  lost: ({ x, y, value }) => [
    { ...WILT, bursts: [{ ...SOIL, y: value ? y : GROUND_Y }], shakePx: 7 },
    { float: tell(value ? words.floats.struck() : words.floats.dropped(), x) },
  ],
  giantHit: ({ value }) => [
    { bursts: [PUFF], float: say(`${value}`, 22, GOLD) },
    { shakePx: 3, sound: 'thud', pitch: 1.4, blow: 'hit' },
  ],
  giantDown: ({ x, value }, state) => [
    { bursts: [{ ...stillBurst(giantSprite(giantOf(state), 'shock'), 60, 'shrink'), spin: 0.12 }] },
    { bursts: [...abreast(POOF, x, [-40, 0, 40]), SHOCK], float: say(`${value}`, 40, GOLD) },
    { shakePx: 10, sound: 'thunder', pitch: 0.7, blow: 'last' },
  ],
  cleared: ({ x }) => ({ bursts: abreast(PETALS, x, [-120, 120]), sound: 'sunshine' }),
  dusk: { sound: 'breeze', pitch: 0.6 },
  firework: { bursts: [SHOCK, PETALS, GLITTER] },
};
