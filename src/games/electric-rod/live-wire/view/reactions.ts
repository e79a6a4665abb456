import { clamp, type Point } from '../../../../sim/maths';
import { semitones } from '../../../../runtime/audio/notes';
import type { Reactions } from '../../../../runtime/reactions';
import { GOLD, SPARK } from '../../view/palette';
import { CONFETTI, GLINTS, RING, say, SPARKS, ZAP } from '../../view/reactions';
import { rideOf } from '../rides';
import { FIELD, type WireCue, type WireState } from '../state';
import { words } from '../words';
import { GREEN } from './cast';

/** Words rise from beside the rod, so that they hide neither it nor the wire ahead. */
const beside = ({ x, y }: Point, downPx = 0): Point => ({
  x: clamp(x + (x < FIELD.width / 2 ? 96 : -96), 70, FIELD.width - 70),
  y: y + downPx,
});

export const reactions: Reactions<WireCue, WireState> = {
  ride: { sound: 'curtain' },
  setPiece: { shakePx: 3, sound: 'siren' },
  pickUp: { bursts: [GLINTS], sound: 'pickUp' },
  bulb: (cue) => ({ bursts: [GLINTS], float: say(`+${cue.value}`, 20, GOLD, beside(cue)), sound: 'bulb' }),
  jolt: (cue) => ({ bursts: [GLINTS], float: say(`+${cue.value}`, 20, SPARK, beside(cue)), sound: 'jolt' }),
  raise: (cue) => [
    { bursts: [GLINTS], float: say(`×${cue.value}`, 42, GOLD, beside(cue, 30)) },
    { sound: 'raise', pitch: semitones(2 * Math.min(cue.value, 8)) },
  ],
  bank: (cue) =>
    cue.value >= 500
      ? {
          bursts: [RING, SPARKS],
          float: say(`+${cue.value}`, 40, GREEN, beside(cue, 30)),
          sound: 'jackpot',
          blow: cue.value >= 3000 ? 'hit' : undefined,
        }
      : { bursts: [RING, GLINTS], float: say(`+${cue.value}`, 28, GREEN, beside(cue, 30)), sound: 'bank' },
  mend: ({ x, y }) => ({
    float: say(words.floats.fuseMended(), 24, GREEN, { x: clamp(x, 110, FIELD.width - 110), y: y + 110 }),
    sound: 'mend',
  }),
  drop: { shakePx: 4, sound: 'curtain', pitch: 0.6 },
  bounce: { bursts: [RING, SPARKS], shakePx: 4, sound: 'jolt', pitch: 0.5, blow: 'hit' },
  smash: { bursts: [RING, SPARKS], shakePx: 5, sound: 'jolt', pitch: 0.7 },
  zap: ZAP,
  spill: (cue) => ({ float: say(`−${cue.value}`, 34, '#ff8a5c', beside(cue)), sound: 'powerDown' }),
  return: { bursts: [RING] },
  bell: ({ y, value }, state) => [
    { bursts: [RING, CONFETTI], float: say(`+${value}`, 44, GREEN, { y: y - 70 }) },
    { sound: 'bell', blow: rideOf(state).setPiece && 'last' },
  ],
  firework: { bursts: [RING, SPARKS] },
};
