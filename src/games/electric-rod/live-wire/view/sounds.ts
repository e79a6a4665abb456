import type { LoopLevels } from '../../../../runtime/art';
import { createChime, semitones } from '../../../../runtime/audio/notes';
import type { Soundtrack } from '../../../../runtime/audio/sound';
import { bass, brushes, calliope, drum, glockenspiel, soundtrack as original, reeds } from '../../view/sounds';
import { rideOf, type RideId } from '../rides';
import { inSetPiece, type WireState } from '../state';

const chime = createChime({ wave: 'sine', seconds: 0.3, gain: 0.18, decay: 4, fm: { ratio: 3.5, index: 0.7 } });

/** Each chord's bass notes, its off-beat, and its bells. */
const CHORDS = {
  Dm: ['D2', 'A2', 'A3+D4+F4', 'D6 A5 F6 A5'],
  Gm: ['G2', 'D2', 'Bb3+D4+G4', 'D6 Bb5 G6 Bb5'],
  A7: ['A2', 'E2', 'G3+C#4+E4', 'C#6 A5 E6 A5'],
  Bb: ['Bb2', 'F2', 'Bb3+D4+F4', 'D6 Bb5 F6 Bb5'],
  F: ['F2', 'C3', 'A3+C4+F4', 'C6 A5 F6 A5'],
  C7: ['C3', 'G2', 'Bb3+C4+E4', 'C6 G5 E6 G5'],
} as const;
const BARS = (
  ['Dm', 'Dm', 'Gm', 'A7', 'Dm', 'Bb', 'A7', 'Dm', 'F', 'C7', 'C7', 'F', 'Gm', 'Dm', 'A7', 'A7'] as const
).map((name) => CHORDS[name]);
const eachBar = (write: (chord: (typeof BARS)[number]) => string): string => BARS.map(write).join(' | ');

export const soundtrack: Soundtrack = {
  ...original,
  // A circus galop that runs up the scale, as the rod runs up the wire.
  music: {
    beatsPerMinute: 152,
    stepsPerBeat: 2,
    beatsPerBar: 4,
    echo: { steps: 3, gain: 0.12 },
    tracks: [
      {
        instrument: calliope,
        notes: `D5 . A4 G#4 A4 . D5 E5 | F5 . E5 D5 A5 - - . | G5 . D5 C#5 D5 . G5 A5 | Bb5 A5 G5 F5 E5 - A4 . |
          D5 E5 F5 G5 A5 . F5 . | Bb5 . F5 . D5 E5 F5 D5 | E5 . A5 . G5 F5 E5 C#5 | D5 - - . D5 . E5 . |
          F5 - - C5 F5 G5 A5 . | G5 - - E5 C5 . . C5 | E5 F5 G5 A5 Bb5 . G5 . | A5 - F5 - C5 . F5 F#5 |
          G5 . Bb5 . G5 F#5 G5 . | F5 . A5 . F5 E5 F5 . | E5 F5 E5 D5 C#5 D5 E5 G5 | A5 . A4 . A4 B4 C5 C#5`,
      },
      { instrument: bass, gain: 0.8, notes: eachBar(([root, fifth]) => `${root} . ${fifth} . ${root} . ${fifth} .`) },
      { instrument: drum, gain: 0.4, notes: 'x . . . x . . .' },
      { instrument: reeds, gain: 0.2, stem: 'reeds', notes: eachBar(([, , chord]) => `. ${chord} `.repeat(4).trim()) },
      { instrument: brushes, gain: 0.28, stem: 'snare', notes: 'x . x x x . x x | x . x x x x x x' },
      { instrument: glockenspiel, gain: 0.2, stem: 'bells', notes: eachBar(([, , , bells]) => `${bells} ${bells}`) },
    ],
  },
  effects: {
    ...Object.fromEntries(Object.entries(original.effects).filter(([name]) => name !== 'tick')),
    bulb: chime([1760], 0),
    jolt: [{ wave: 'square', hz: 440, toHz: 1320, seconds: 0.1, gain: 0.1 }],
    raise: [{ wave: 'triangle', hz: 294, toHz: 587, seconds: 0.24, gain: 0.26, decay: 1 }],
    bank: chime([880, 1175], 0.07),
    jackpot: chime([587, 880, 1175, 1397, 1760, 2349], 0.05),
    mend: chime([698, 880, 1047], 0.1),
    siren: [
      { wave: 'triangle', hz: 330, toHz: 660, seconds: 1, gain: 0.24, decay: 1, vibrato: { hz: 6, depth: 0.08 } },
    ],
  },
  loops: {
    ...original.loops,
    surge: [
      {
        wave: 'noise',
        seconds: 2,
        gain: 0.5,
        decay: 0,
        tremolo: { hz: 9, depth: 0.6 },
        filter: { type: 'low', hz: 260 },
      },
    ],
  },
};

/** Each ride has its own key and pace, in semitones. */
const SHIFTS: Readonly<Record<RideId, number>> = {
  helter: 0,
  dodgems: 1,
  windmills: -1,
  teacups: 2,
  ghosts: -5,
  boats: -2,
  mirrors: 3,
  tower: 4,
  gallopers: -1,
  caterpillar: 1,
  skyWheel: -3,
  cakewalk: 2,
  dropTower: 3,
  pirates: -4,
  dipper: 5,
};

/** Voices join as the multiplier climbs, and fall away as it is banked or spilled. */
export function loopLevels(state: WireState): LoopLevels {
  const from = (multiplier: number) => ({ gain: state.multiplier >= multiplier ? 1 : 0 });
  const running = state.phase === 'running';
  const nearness = state.contact?.nearness ?? 0;
  return {
    music: { gain: 1, pitch: semitones(SHIFTS[rideOf(state).id]) },
    reeds: from(2),
    snare: from(inSetPiece(state) ? 1 : 3),
    bells: from(4),
    hum: { gain: running ? 0.15 + nearness * 0.75 : 0, pitch: 1 + nearness * 0.9 },
    crackle: { gain: nearness * nearness },
    surge: { gain: running ? Math.min(1, Math.max(0, 1 - (state.rod.y - state.surgeY) / 280)) : 0 },
  };
}
