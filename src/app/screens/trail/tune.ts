import type { Sound, Soundtrack, Tune } from '../../../runtime/audio/sound';

const organ: Sound = [
  { wave: 'triangle', attack: 0.02, decay: 0.5, vibrato: { hz: 6, depth: 0.007 } },
  { wave: 'square', hz: 2, attack: 0.02, decay: 0.9, gain: 0.12, filter: { type: 'low', hz: 2800 } },
];
const bells: Sound = [{ wave: 'sine', seconds: 0.7, decay: 4, fm: { ratio: 3.5, index: 1.1 } }];
const horns: Sound = [
  { wave: 'saw', seconds: 0.2, attack: 0.015, decay: 1.6, filter: { type: 'low', hz: 1500, toHz: 700 } },
];
const tuba: Sound = [{ wave: 'triangle', seconds: 0.34, attack: 0.012, decay: 1.2, fm: { ratio: 1, index: 1.2 } }];
const brush: Sound = [{ wave: 'noise', seconds: 0.07, filter: { type: 'high', hz: 5200 } }];

/** A bar's bass note, and the chord that answers it twice. */
const BARS = {
  C: ['C3', 'G3+C4+E4'],
  E: ['E2', 'G#3+B3+D4'],
  Am: ['A2', 'A3+C4+E4'],
  F: ['F2', 'A3+C4+F4'],
  Fm: ['F2', 'Ab3+C4+F4'],
  D: ['D3', 'A3+C4+F#4'],
  G: ['G2', 'G3+B3+F4'],
} as const;

// prettier-ignore
const HARMONY = [
  'C', 'C', 'E', 'Am', 'F', 'C', 'D', 'G',
  'C', 'C', 'E', 'Am', 'F', 'Fm', 'G', 'C',
  'F', 'F', 'C', 'Am', 'D', 'G', 'G', 'C',
] as const;

const WALTZ = { beatsPerMinute: 168, stepsPerBeat: 2, beatsPerBar: 3 };

const phrase = (notes: string): Tune => ({ ...WALTZ, tracks: [{ instrument: bells, notes }] });

export const soundtrack: Soundtrack = {
  // A fairground organ's waltz, which climbs as a rocket does and comes down in sparks.
  music: {
    ...WALTZ,
    echo: { steps: 3, gain: 0.14 },
    tracks: [
      {
        instrument: organ,
        gain: 0.7,
        notes: `G4 - C5 - E5 - | G5 - - - E5 G5 | G#5 - - - E5 - | A5 - - - . . |
          A5 - C6 - A5 - | G5 - E5 - C5 - | D5 - F#5 - A5 F#5 | G5 - - - . . |
          G4 - C5 - E5 - | G5 - - - C6 - | B5 - G#5 - B5 - | C6 - - - A5 - |
          A5 - C6 - F6 - | D6 - C6 - Ab5 - | G5 - B5 - D6 B5 | C6 - - - . . |
          C6 A5 F5 A5 C6 - | D6 - C6 - A5 - | G5 E5 C5 E5 G5 - | A5 - E5 - C5 - |
          D5 F#5 A5 C6 D6 - | B5 - G5 - F5 - | D5 - G5 - B4 - | C5 - - - . .`,
      },
      {
        instrument: bells,
        gain: 0.3,
        notes: `. . . . . . | . . . . . . | . . . . . . | . . E6 C6 A5 E5 | . . . . . . | . . . . . . | . . . . . . | . . G6 D6 B5 G5`,
      },
      { instrument: tuba, gain: 0.75, notes: HARMONY.map((bar) => `${BARS[bar][0]} - . . . .`).join(' | ') },
      {
        instrument: horns,
        gain: 0.22,
        notes: HARMONY.map((bar) => `. . ${BARS[bar][1]} . ${BARS[bar][1]} .`).join(' | '),
      },
      { instrument: brush, gain: 0.12, notes: '. . x . x x' },
    ],
  },
  won: phrase('C5 E5 G5 C6 - -'),
  lost: phrase('G5 E5 C5 - - -'),
  effects: {
    launch: [
      { wave: 'noise', seconds: 0.6, attack: 0.15, gain: 0.25, filter: { type: 'band', hz: 900, toHz: 3600, q: 4 } },
    ],
    burst: [
      { wave: 'sine', hz: 110, toHz: 40, seconds: 0.4, decay: 3, gain: 0.4 },
      { wave: 'noise', seconds: 0.5, decay: 4, gain: 0.25, filter: { type: 'low', hz: 1800, toHz: 300 } },
      {
        wave: 'noise',
        at: 0.25,
        seconds: 0.7,
        gain: 0.07,
        tremolo: { hz: 23, depth: 1 },
        filter: { type: 'high', hz: 4500 },
      },
    ],
  },
};
