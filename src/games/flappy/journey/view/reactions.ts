import type { Cue } from '../../../../sim/rules';
import { semitones } from '../../../../runtime/audio/notes';
import type { Burst } from '../../../../runtime/particles';
import { offset, type Float, type Reactions } from '../../../../runtime/reactions';
import { CORAL, CREAM, MUSTARD } from '../../view/paper';
import { CONFETTI, CRASH, DRAUGHT, DUST, FEATHERS, say, SPARKS } from '../../view/reactions';
import { landOf } from '../lands';
import { FIELD, GROUND_Y, type JourneyCue, type JourneyState } from '../state';
import { words } from '../words';
import { chickAt } from './cast';

/** A lost chick is not hurt: it flies off. */
const SCATTERED: Burst = {
  sprites: [chickAt(0)],
  count: 1,
  speedPxPerTick: [2.5, 3.5],
  angle: [-2.2, -1.7],
  spin: 0.15,
  lifeTicks: [60, 70],
};
/** In semitones: higher things ring higher, so that a slope of seeds plays a scale. */
const PENTATONIC = [0, 2, 4, 7, 9];

function pitchAt(y: number, stepPx: number): number {
  const step = Math.max(0, Math.floor((GROUND_Y - y) / stepPx)) % 10;
  return semitones((PENTATONIC[step % 5] ?? 0) + (step >= 5 ? 12 : 0));
}

const points = (cue: Required<Cue>, sizePx: number, fill: string, rightPx = -20, downPx = -44): Float =>
  say(`+${cue.value}`, sizePx, fill, offset(cue, rightPx, downPx));

export const reactions: Reactions<JourneyCue, JourneyState> = {
  flap: (cue) => ({ bursts: [{ ...DRAUGHT, ...offset(cue, -14, 8) }], sound: 'flap' }),
  land: { sound: 'land' },
  setPiece: { shakePx: 4, sound: 'looming' },
  giantHit: { bursts: [SPARKS, FEATHERS], shakePx: 3, sound: 'thud', pitch: 1.5, blow: 'hit' },
  giantDown: (cue) => [
    {
      bursts: [CONFETTI, FEATHERS],
      float: points(cue, 44, MUSTARD),
      shakePx: 8,
      sound: 'crash',
      pitch: 0.6,
      blow: 'last',
    },
    { sound: 'land' },
  ],
  thorns: { sound: 'faded', pitch: 0.6 },
  gate: { sound: 'gate' },
  seed: ({ y }) => ({ bursts: [{ ...SPARKS, count: 2 }], sound: 'seed', pitch: pitchAt(y, 11) }),
  ring: (cue) => ({ bursts: [SPARKS], float: points(cue, 26, '#a6fff0'), sound: 'ring', pitch: pitchAt(cue.y, 70) }),
  gold: (cue) => ({ bursts: [CONFETTI], float: points(cue, 36, MUSTARD), sound: 'gold' }),
  chick: (cue) => ({
    bursts: [SPARKS],
    float: say(cue.value ? `+${cue.value}` : words.floats.chick(), 26, '#ffe066', offset(cue, -70, -16)),
    sound: 'cheep',
  }),
  shave: (cue) => [
    { bursts: [{ ...SPARKS, x: cue.x - 14 }], sound: 'shave' },
    { float: say(words.floats.close(cue), 24, MUSTARD, offset(cue, -50, 48)) },
  ],
  multiplier: ({ value }) => ({
    bursts: [{ ...CONFETTI, count: 10, x: FIELD.width / 2, y: 50 }],
    sound: 'climb',
    pitch: semitones(Math.min(12, value)),
  }),
  faded: { sound: 'faded' },
  screech: { sound: 'screech' },
  swarm: (cue) => ({
    float: say(words.floats.smashThrough(), 30, CREAM, offset(cue, 20, -70)),
    sound: 'land',
    pitch: semitones(7),
  }),
  smash: (cue) => [
    { bursts: [CONFETTI], float: say(words.floats.smash(cue), 28, MUSTARD, { y: cue.y - 30 }) },
    { shakePx: 4, sound: 'crash', pitch: 1.4, blow: 'hit' },
  ],
  bounce: { bursts: [DUST], sound: 'thud' },
  hit: ({ x, y, value }) => [
    { bursts: [{ ...SCATTERED, count: value, x: x - 40 }, FEATHERS], sound: 'cheep', pitch: 0.7 },
    { float: say(words.floats.lost({ value }), 26, '#ffb3a8', { y: y - 50 }) },
    { shakePx: 6, flash: { ticks: 16, tint: `${CORAL}88` }, sound: 'crash', blow: 'hit' },
  ],
  reborn: (cue) => [
    { bursts: [CONFETTI], float: say(words.floats.risenAgain(), 34, MUSTARD, offset(cue, 20, -50)) },
    { flash: { ticks: 24, tint: `${MUSTARD}aa` }, sound: 'gold', pitch: 0.75, blow: 'hit' },
  ],
  crash: { ...CRASH, shakePx: 8, pitch: 0.8 },
  grub: (cue) => [
    { bursts: [{ ...SPARKS, x: cue.x + 20 }], sound: 'gold', pitch: 1.2 },
    { float: say(words.floats.grub(cue), 28, MUSTARD, offset(cue, 80, -40)) },
  ],
  home: (cue, state) => [
    { bursts: [{ ...CONFETTI, count: 10, x: cue.x - 50 }], float: points(cue, 30, '#ffe066', -50, -40) },
    {
      sound: 'cheep',
      pitch: 1.2,
      blow: state.counted === 1 && !state.giant ? landOf(state).setPiece && 'last' : undefined,
    },
  ],
  firework: { bursts: [CONFETTI, SPARKS] },
};
