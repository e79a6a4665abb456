import { clamp, type Point } from '../../../../sim/maths';
import { semitones } from '../../../../runtime/audio/notes';
import { discSprite } from '../../../../runtime/particle-sprites';
import { stillBurst, type Burst } from '../../../../runtime/particles';
import type { Reaction, Reactions } from '../../../../runtime/reactions';
import { BLUE, GREEN, INK, LIME, RED } from '../../view/pen';
import { CONFETTI, CRUMPLE, RIP, say, SCRAPS, SPARKS } from '../../view/reactions';
import { glint } from '../../view/result';
import { commissionOf } from '../commissions';
import { MUSES } from '../muses';
import { FIELD, type EurekaCue, type EurekaState } from '../state';
import { words } from '../words';
import { link } from './cast';

const RING = stillBurst(discSprite(70, 31, { stroke: LIME, width: 5 }), 12, 'grow');
const HALO = stillBurst(discSprite(130, 60, { stroke: '#f6c445', width: 6 }), 16, 'grow');
const GLINTS: Burst = { ...SPARKS, sprites: [glint('#6f95f5')], count: 3, speedPxPerTick: [1, 4] };
const SHREDS: Burst = { ...SCRAPS, count: 6 };
const LOST: Burst = {
  sprites: [link(false)],
  count: 1,
  speedPxPerTick: [2, 5],
  gravityPxPerTick2: 0.3,
  spin: 0.2,
  lifeTicks: [28, 40],
};

/** A train climbs the pentatonic scale, in semitones. */
const SCALE = [-5, -3, 0, 2, 4, 7, 9, 12, 14, 16];

const note = (links: number): number => semitones(SCALE[links - 1] ?? 19);

const above = ({ x, y }: Point, upPx = 24): Point => ({ x: clamp(x, 80, FIELD.width - 80), y: Math.max(70, y - upPx) });

const CHEER: Reaction = { bursts: [CONFETTI], sound: 'framed' };
const HARM = { ticks: 18, tint: `${RED}66` };
const COUNT_AT = { x: FIELD.width / 2, y: 260 };

export const reactions: Reactions<EurekaCue, EurekaState> = {
  muse(cue) {
    const title = words.offers[MUSES[cue.value]?.id ?? MUSES[0].id].title();
    return { bursts: [SPARKS], float: say(words.floats.muse({ title }), 30, BLUE, above(cue, 44)) };
  },
  commission: { sound: 'page' },
  bulb: ({ value }) => ({ bursts: [RING], sound: 'idea', pitch: note(value) }),
  spark: ({ value }) => ({ bursts: [SPARKS, RING], sound: 'idea', pitch: note(value) }),
  pass: { bursts: [GLINTS], sound: 'pass' },
  inspired: { bursts: [HALO], sound: 'inspired' },
  dash: { sound: 'dash' },
  cut: ({ value }) => [
    { bursts: [SHREDS, RING], shakePx: 2, sound: 'snip' },
    { sound: 'idea', pitch: note(value) },
  ],
  jab: (cue) => [
    { bursts: [SPARKS], float: say(words.floats.takeThat(cue), 28, BLUE, above(cue, -60)) },
    { shakePx: 6, sound: 'jab', blow: 'hit' },
  ],
  swat: (cue) => ({ bursts: [SHREDS], float: say(`+${cue.value}`, 18, BLUE, above(cue)), sound: 'snip' }),
  shrug: { bursts: [SHREDS], sound: 'jab', pitch: 2 },
  snap: (cue) => [
    { bursts: [{ ...LOST, count: cue.value }, SHREDS], shakePx: 3, sound: 'snap' },
    { float: say(words.floats.snap(cue), 26, RED, above(cue)) },
  ],
  deliver: (cue) => [
    { bursts: [SPARKS], float: say(`+${cue.value}`, 40, GREEN, above(cue, 70)), sound: 'brush' },
    { sound: 'deliver' },
  ],
  acclaim: (cue) => ({
    float: say(words.floats.acclaim(cue), 28, BLUE, above(cue, 116)),
    sound: 'inspired',
    pitch: semitones(Math.min(cue.value, 9)),
  }),
  painted: (_, state) => ({ ...CHEER, blow: commissionOf(state).critic ? 'last' : 'hit' }),
  framed: (cue) => ({ ...CHEER, float: say(`+${cue.value}`, 44, BLUE, { x: FIELD.width / 2, y: 620 }) }),
  hit: ({ value }) => [CRUMPLE, { bursts: [{ ...LOST, count: value }], shakePx: 8, flash: HARM, blow: 'hit' }],
  throw: { sound: 'tut' },
  warn: { sound: 'warn' },
  stroke: { shakePx: 3, sound: 'dash', pitch: 0.6 },
  clock: ({ value }) => ({ float: value <= 3 ? say(`${value}`, 64, INK, COUNT_AT) : undefined, sound: 'tick' }),
  late: (cue) => ({ float: say(words.floats.unfinished(), 34, RED, above(cue, 110)), shakePx: 6, sound: 'thunder' }),
  lost: RIP,
  firework: { bursts: [HALO, CONFETTI] },
};
