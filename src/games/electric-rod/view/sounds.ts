import type { Sound, Soundtrack } from '../../../runtime/audio/sound';

export const calliope: Sound = [
  { wave: 'triangle', attack: 0.02, decay: 0.4, vibrato: { hz: 6.2, depth: 0.007 } },
  { wave: 'sine', hz: 2.004, gain: 0.35, attack: 0.03, decay: 0.6 },
  { wave: 'square', gain: 0.1, decay: 1, filter: { type: 'low', hz: 2400 } },
];
export const glockenspiel: Sound = [{ wave: 'sine', seconds: 0.5, decay: 4, fm: { ratio: 3.5, index: 0.8 } }];
export const bass: Sound = [
  { wave: 'saw', seconds: 0.3, attack: 0.015, decay: 1, filter: { type: 'low', hz: 520, toHz: 220 } },
  { wave: 'sine', seconds: 0.32, decay: 1, gain: 0.8 },
];
export const reeds: Sound = [
  { wave: 'saw', seconds: 0.15, attack: 0.01, decay: 1.2, filter: { type: 'low', hz: 1400 } },
];
export const drum: Sound = [{ wave: 'sine', hz: 110, toHz: 48, seconds: 0.15 }];
export const brushes: Sound = [{ wave: 'noise', seconds: 0.07, decay: 3, filter: { type: 'high', hz: 5500 } }];

const pahPah = (chord: string): string => `. . ${chord} . ${chord} .`;
const [Dm, A7, Gm, F, C7, Bb] = ['A3+D4+F4', 'G3+C#4+E4', 'Bb3+D4+G4', 'A3+C4+F4', 'Bb3+C4+E4', 'Bb3+D4+F4'].map(
  pahPah,
);
const oom = (notes: string): string => notes.replaceAll(/\w+/g, '$& . . . . .');

export const soundtrack: Soundtrack = {
  // A steam-organ waltz that tiptoes in D minor, takes heart in F, and loses its nerve again.
  music: {
    beatsPerMinute: 168,
    stepsPerBeat: 2,
    beatsPerBar: 3,
    echo: { steps: 2, gain: 0.16 },
    tracks: [
      {
        instrument: calliope,
        notes: `A4 - D5 . F5 . | E5 F5 E5 . D5 . | C#5 - E5 . A5 . | G5 - - - . . |
          G4 - C#5 . E5 . | G5 A5 G5 . E5 . | F5 - E5 . D5 . | A4 - - - . . |
          A4 - D5 . F5 . | A5 G#5 A5 . F5 . | Bb5 - G5 . D5 . | G5 - - - A5 Bb5 |
          A5 . F5 . D5 . | E5 . C#5 . A4 . | D5 - - - . . | . . C5 . D5 E5 |
          F5 - - - C5 . | A5 - - - F5 . | G5 A5 Bb5 . G5 . | E5 - - - C5 . |
          D5 - F5 . Bb5 . | A5 - F5 . C5 . | Bb4 C5 E5 G5 Bb5 G5 | A5 - - - . . |
          Bb5 A5 G5 . D5 . | A5 G5 F5 . D5 . | G5 F5 E5 . Bb4 . | C#5 - E5 - G5 - |
          F5 . D5 . A4 . | G4 A4 C#5 E5 G5 E5 | D5 - - - . . | . . A4 . G#4 .`,
      },
      {
        instrument: bass,
        gain: 0.8,
        notes: oom('D2 A2 A2 E2 A2 E2 D2 A2 D2 F2 G2 Bb2 A2 A2 D2 C2 F2 C3 C3 G2 Bb2 F2 C2 F2 G2 D2 G2 A2 D2 A2 D2 A2'),
      },
      {
        instrument: reeds,
        gain: 0.17,
        notes: [
          [Dm, Dm, A7, A7, A7, A7, Dm, Dm, Dm, Dm, Gm, Gm, Dm, A7, Dm, C7],
          [F, F, C7, C7, Bb, F, C7, F, Gm, Dm, Gm, A7, Dm, A7, Dm, A7],
        ]
          .flat()
          .join(' | '),
      },
      {
        instrument: glockenspiel,
        gain: 0.3,
        notes: ['E6 . C#6', 'F6 . D6', 'D6 . Bb5', 'G6 . E6', 'G6 . C6', 'F6 . C6', 'E6 . A6', 'E6 . C#6']
          .map((answer) => `${'. '.repeat(20)}${answer} .`)
          .join(' | '),
      },
      { instrument: drum, gain: 0.5, notes: 'x . . . . .' },
      { instrument: brushes, gain: 0.2, notes: '. . x . x . | . . x x x .' },
    ],
  },
  won: {
    beatsPerMinute: 200,
    stepsPerBeat: 2,
    beatsPerBar: 3,
    tracks: [
      { instrument: calliope, notes: '. . A4 D5 F#5 A5 | B5 . A5 . C#6 . | F#5+D6 - - - - -' },
      { instrument: bass, gain: 0.8, notes: oom('D2 A2 D2') },
    ],
  },
  lost: {
    beatsPerMinute: 140,
    stepsPerBeat: 2,
    beatsPerBar: 3,
    tracks: [
      { instrument: calliope, notes: '. . A4 G#4 G4 F4 | E4 - C#4 - D4 - - -' },
      { instrument: bass, gain: 0.8, notes: '. . Bb2 . . . A2 . . . D2 . . .' },
    ],
  },
  effects: {
    pickUp: [
      { wave: 'noise', seconds: 0.03, gain: 0.3, filter: { type: 'band', hz: 2600 } },
      { wave: 'triangle', hz: 220, toHz: 880, seconds: 0.14, gain: 0.22 },
    ],
    zap: [
      { wave: 'saw', hz: 120, toHz: 82, seconds: 0.38, gain: 0.3, decay: 0.8, tremolo: { hz: 42, depth: 0.7 } },
      { wave: 'square', hz: 1900, toHz: 160, seconds: 0.16, gain: 0.13 },
      { wave: 'noise', seconds: 0.3, gain: 0.35, tremolo: { hz: 31, depth: 0.9 }, filter: { type: 'high', hz: 2400 } },
    ],
    bell: [0, 0.16].flatMap((at): Sound => [
      { wave: 'sine', hz: 1175, at, seconds: 1.1, gain: 0.24, decay: 4, fm: { ratio: 1.41, index: 1.1 } },
      { wave: 'sine', hz: 3170, at, seconds: 0.4, gain: 0.08, decay: 4 },
    ]),
    curtain: [{ wave: 'noise', seconds: 0.32, gain: 0.3, attack: 0.1, filter: { type: 'band', hz: 600, toHz: 2400 } }],
    tick: [{ wave: 'sine', hz: 900, seconds: 0.07, gain: 0.3, decay: 4, fm: { ratio: 1.5, index: 1 } }],
    powerDown: [
      { wave: 'saw', hz: 240, toHz: 30, seconds: 0.9, gain: 0.3, decay: 1, filter: { type: 'low', hz: 900 } },
    ],
  },
  loops: {
    // On D, so that at rest it sits under the tune.
    hum: [
      { wave: 'saw', hz: 73.4, seconds: 2, gain: 0.12, decay: 0, filter: { type: 'low', hz: 700, q: 2 } },
      { wave: 'sine', hz: 146.8, seconds: 2, gain: 0.06, decay: 0 },
    ],
    crackle: [
      {
        wave: 'noise',
        seconds: 2,
        gain: 0.12,
        decay: 0,
        tremolo: { hz: 23, depth: 1 },
        filter: { type: 'high', hz: 3800 },
      },
    ],
  },
};
