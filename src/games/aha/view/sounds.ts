import { createChime } from '../../../runtime/audio/notes';
import type { Sound, Soundtrack } from '../../../runtime/audio/sound';

export const whistle: Sound = [
  { wave: 'sine', attack: 0.02, decay: 0.7, vibrato: { hz: 5.5, depth: 0.007 } },
  { wave: 'sine', seconds: 0.3, gain: 0.5, decay: 4, fm: { ratio: 4, index: 0.8 } },
];
export const bass: Sound = [
  { wave: 'triangle', seconds: 0.42, attack: 0.006, decay: 1.6 },
  { wave: 'saw', seconds: 0.14, gain: 0.25, filter: { type: 'low', hz: 800, toHz: 200 } },
];
export const piano: Sound = [{ wave: 'sine', seconds: 0.45, decay: 2.5, fm: { ratio: 1, index: 1.4 } }];
export const muted: Sound = [
  {
    wave: 'saw',
    attack: 0.04,
    decay: 0.5,
    vibrato: { hz: 6, depth: 0.015 },
    filter: { type: 'low', hz: 1300, toHz: 450, q: 3 },
  },
];
export const scribble: Sound = [
  { wave: 'noise', seconds: 0.09, attack: 0.02, filter: { type: 'band', hz: 4200, toHz: 6500, q: 1.2 } },
];
export const pencilTap: Sound = [
  { wave: 'sine', hz: 1150, toHz: 850, seconds: 0.04, decay: 3 },
  { wave: 'noise', seconds: 0.03, gain: 0.6, filter: { type: 'band', hz: 2200 } },
];
export const foot: Sound = [{ wave: 'sine', hz: 110, toHz: 48, seconds: 0.12 }];

export const chime = createChime({ wave: 'sine', seconds: 0.4, gain: 0.24, decay: 3, fm: { ratio: 3, index: 0.9 } });

const crackle = (count: number, gap: number): Sound =>
  Array.from({ length: count }, (_, i) => ({
    wave: 'noise',
    at: i * gap + (i % 3) * 0.008,
    seconds: 0.05,
    gain: 0.6,
    decay: 3,
    filter: { type: 'band', hz: 1500 + ((i * 1370) % 2900), q: 1.4 },
  }));

const charleston = (chord: string): string => `${chord} . . ${chord} . . . .`;
const [G, E7, Am, D7, B7, Em, C, Cm, A7] = [
  'B3+D4+E4',
  'G#3+D4+E4',
  'G3+C4+E4',
  'F#3+C4+E4',
  'A3+D#4+F#4',
  'G3+B3+E4',
  'A3+C4+E4',
  'A3+C4+Eb4',
  'G3+C#4+E4',
].map(charleston);

export const soundtrack: Soundtrack = {
  // A swing tune in G, whistled over a tapping pencil.
  music: {
    beatsPerMinute: 148,
    stepsPerBeat: 2,
    beatsPerBar: 4,
    swing: 0.3,
    tracks: [
      {
        instrument: whistle,
        gain: 0.7,
        notes: `. D5 E5 G5 B5 - A5 G5 | G#5 - . E5 . D5 B4 . | C5 E5 G5 B5 A5 - . E5 | F#5 A5 . D5 - - . . |
          . D5 E5 G5 B5 - D6 B5 | A5 - F#5 D#5 . B4 . A5 | G5 - E5 . C#5 E5 G5 B5 | A5 - - . D5 . D6 . |
          E5 - G5 A5 . C6 B5 A5 | Eb5 - G5 A5 - - . . | D5 - G5 A5 . B5 A5 G5 | G#5 B5 . E5 - - . . |
          C6 . B5 A5 . E5 G5 . | F#5 . E5 D5 . A5 A#5 B5 | G5 - . D5 E5 G5 . G5 | - - . . . . . .`,
      },
      {
        instrument: bass,
        gain: 0.85,
        notes: `G2 . B2 . D3 . F3 . | E3 . B2 . G#2 . E2 . | A2 . C3 . E3 . Eb3 . | D3 . C3 . A2 . F#2 . |
          G2 . A2 . B2 . C3 . | B2 . F#2 . B2 . D#3 . | E3 . B2 . A2 . C#3 . | D3 . A2 . D3 . B2 . |
          C3 . G2 . E2 . G2 . | C3 . Eb3 . C3 . A2 . | G2 . B2 . D3 . F3 . | E3 . D3 . B2 . G#2 . |
          A2 . B2 . C3 . C#3 . | D3 . A2 . F#2 . D2 . | G2 . B2 . E2 . G2 . | A2 . D3 . D2 . F#2 .`,
      },
      { instrument: piano, gain: 0.2, notes: [G, E7, Am, D7, G, B7, A7, D7, C, Cm, G, E7, Am, D7, Em, D7].join(' | ') },
      { instrument: scribble, gain: 0.22, notes: 'x . x x x . x x' },
      { instrument: pencilTap, gain: 0.25, notes: '. . x . . . x . | . . x . . x x .' },
      { instrument: foot, gain: 0.45, notes: 'x . . . x . . .' },
    ],
  },
  won: {
    beatsPerMinute: 170,
    stepsPerBeat: 2,
    beatsPerBar: 4,
    tracks: [
      { instrument: whistle, notes: 'D5 G5 B5 D6 . B5 D6+G6 - - -' },
      { instrument: piano, gain: 0.35, notes: 'C4+E4+G4 . . D4+F#4+A4 . . D4+G4+B4 . . .' },
      { instrument: bass, notes: 'C3 . . D3 . . G2 . . .' },
    ],
  },
  lost: {
    beatsPerMinute: 126,
    stepsPerBeat: 2,
    beatsPerBar: 4,
    tracks: [
      { instrument: muted, notes: '. D4 Eb4 C4 A3 Ab3 G3 - - -' },
      { instrument: bass, notes: '. . . . D2 . G2 . . .' },
    ],
  },
  effects: {
    idea: chime([587, 784], 0.06),
    brush: [{ wave: 'noise', seconds: 0.3, attack: 0.09, gain: 0.16, filter: { type: 'band', hz: 1400, toHz: 3600 } }],
    crumple: [
      ...crackle(6, 0.035),
      {
        wave: 'saw',
        hz: 150,
        toHz: 62,
        seconds: 0.28,
        gain: 0.3,
        vibrato: { hz: 30, depth: 0.18 },
        filter: { type: 'low', hz: 700 },
      },
    ],
    thunder: [
      {
        wave: 'noise',
        seconds: 1.1,
        attack: 0.04,
        gain: 0.9,
        tremolo: { hz: 11, depth: 0.5 },
        filter: { type: 'low', hz: 900, toHz: 110 },
      },
    ],
    framed: chime([784, 988, 1175, 1568, 1976], 0.07),
    rip: [
      ...crackle(14, 0.06),
      { wave: 'noise', seconds: 0.4, attack: 0.1, gain: 0.35, filter: { type: 'band', hz: 900, toHz: 4000 } },
    ],
  },
};
