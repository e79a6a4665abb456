import { createChime } from '../../../runtime/audio/notes';
import type { Sound, Soundtrack } from '../../../runtime/audio/sound';

export const whistle: Sound = [
  { wave: 'sine', attack: 0.025, decay: 0.7, vibrato: { hz: 5.5, depth: 0.006 } },
  { wave: 'triangle', hz: 2, attack: 0.03, decay: 1.2, gain: 0.1 },
  { wave: 'noise', seconds: 0.05, gain: 0.05, filter: { type: 'band', hz: 3200, q: 2 } },
];
export const kalimba: Sound = [
  { wave: 'sine', seconds: 0.45, decay: 4, fm: { ratio: 3, index: 0.9 } },
  { wave: 'triangle', seconds: 0.2, decay: 3, gain: 0.4 },
];
export const bass: Sound = [
  { wave: 'triangle', attack: 0.008, decay: 1.4 },
  { wave: 'saw', seconds: 0.14, gain: 0.25, filter: { type: 'low', hz: 800, toHz: 250 } },
];
export const drum: Sound = [{ wave: 'sine', hz: 120, toHz: 52, seconds: 0.14 }];
const block: Sound = [{ wave: 'sine', hz: 930, toHz: 840, seconds: 0.05, decay: 3 }];
export const shaker: Sound = [{ wave: 'noise', seconds: 0.06, attack: 0.012, filter: { type: 'high', hz: 6000 } }];

export const chime = createChime({ wave: 'triangle', at: 0.06, seconds: 0.4, gain: 0.18, decay: 3 });

const rolled = (chord: string): string => {
  const [low, middle, high] = chord.split(' ');
  return `${low} ${middle} ${high} . ${high} ${middle}`;
};
const [G, C, D, Em, Am, Bm, A] = [
  'G3 B3 D4',
  'G3 C4 E4',
  'A3 D4 F#4',
  'G3 B3 E4',
  'A3 C4 E4',
  'B3 D4 F#4',
  'A3 C#4 E4',
].map(rolled);

const JIG = { beatsPerMinute: 104, stepsPerBeat: 3, beatsPerBar: 2 };

export const soundtrack: Soundtrack = {
  // A tin-whistle jig in G: a strain that hops like the bird, a gliding one in E minor, and the first again.
  music: {
    ...JIG,
    echo: { steps: 3, gain: 0.16 },
    tracks: [
      {
        instrument: whistle,
        gain: 0.7,
        notes: `D5 - G5 B5 - G5 | A5 G5 E5 G5 - . | D5 - G5 B5 A5 G5 | A5 - - F#5 - D5 |
          E5 - G5 B5 - G5 | C6 B5 A5 E5 - G5 | F#5 G5 A5 D5 E5 F#5 | G5 - - . . . |
          B5 - - - A5 G5 | F#5 - - D5 - B4 | E5 - G5 C6 - - | B5 - A5 G5 - . |
          A5 - - - G5 E5 | G5 - - B4 - E5 | C#5 E5 G5 A5 - G5 | F#5 - A5 D6 - . |
          D6 - B5 G5 - B5 | C6 B5 A5 G5 - E5 | D5 G5 A5 B5 - D6 | A5 - - F#5 - D5 |
          E5 G5 B5 E6 - B5 | C6 - A5 E5 F#5 G5 | A5 F#5 D5 C5 - A4 | G4 - - . B4 C5`,
      },
      {
        instrument: kalimba,
        gain: 0.36,
        notes: [G, C, G, D, Em, Am, D, G, Em, Bm, C, G, Am, Em, A, D, G, C, G, D, Em, Am, D, G].join(' | '),
      },
      {
        instrument: bass,
        gain: 0.75,
        notes: `G2 - . D3 - . | C3 - . G2 - . | G2 - . B2 - . | D3 - . A2 - F#2 |
          E2 - . B2 - . | A2 - . C3 - . | D3 - . D2 - F#2 | G2 - D3 G2 - F#2 |
          E2 - - - - . | B2 - - - - . | C3 - - - - . | G2 - - B2 - . |
          A2 - - - - . | E2 - - G2 - . | A2 - . C#3 - . | D3 - C3 B2 - A2 |
          G2 - . D3 - . | C3 - . G2 - . | G2 - . B2 - . | D3 - . A2 - F#2 |
          E2 - . B2 - . | A2 - . C3 - . | D3 - . D2 - F#2 | G2 - . D2 - .`,
      },
      { instrument: drum, gain: 0.5, notes: 'x . . . . . | x . . . . x' },
      { instrument: block, gain: 0.16, notes: '. . . x . . | . . . x . . | . . . x . . | . . x x . x' },
      { instrument: shaker, gain: 0.12, notes: 'x . x x . x' },
    ],
  },
  won: {
    ...JIG,
    tracks: [
      { instrument: whistle, notes: 'G5 B5 D6 B5 D6 E6 G6 - - -' },
      { instrument: kalimba, gain: 0.6, notes: 'G3+D4 . . C4+E4 . . G3+B3+D4 . . .' },
    ],
  },
  lost: {
    ...JIG,
    tracks: [
      { instrument: whistle, notes: '. . B5 G5 Eb5 D5 C5 A4 G4 - -' },
      { instrument: kalimba, gain: 0.6, notes: '. . . . C4+Eb4 . . . G3+B3 . .' },
    ],
  },
  effects: {
    flap: [
      { wave: 'noise', seconds: 0.11, attack: 0.012, gain: 0.5, filter: { type: 'band', hz: 700, toHz: 2200, q: 1.3 } },
      { wave: 'sine', hz: 260, toHz: 480, seconds: 0.08, gain: 0.14 },
    ],
    point: [{ wave: 'sine', hz: 784, seconds: 0.28, gain: 0.22, decay: 4, fm: { ratio: 2, index: 1 } }],
    shave: [0, 0.07].map((at) => ({ wave: 'sine', hz: 2200, toHz: 3300, at, seconds: 0.06, gain: 0.1, decay: 1 })),
    rosette: chime([784, 988, 1175, 1568, 1976], 0.07),
    crash: [
      { wave: 'sine', hz: 240, toHz: 70, seconds: 0.16, gain: 0.45 },
      {
        wave: 'noise',
        seconds: 0.3,
        gain: 0.6,
        tremolo: { hz: 37, depth: 0.8 },
        filter: { type: 'band', hz: 3200, toHz: 1100 },
      },
      { wave: 'triangle', hz: 1700, toHz: 900, at: 0.03, seconds: 0.14, gain: 0.14 },
    ],
    thud: [
      { wave: 'sine', hz: 130, toHz: 50, seconds: 0.14, gain: 0.4 },
      { wave: 'noise', seconds: 0.1, gain: 0.25, filter: { type: 'low', hz: 900 } },
    ],
  },
};
