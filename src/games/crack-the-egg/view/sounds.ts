import { createChime } from '../../../runtime/audio/notes';
import type { Sound, Soundtrack } from '../../../runtime/audio/sound';

export const xylophone: Sound = [
  { wave: 'sine', seconds: 0.42, decay: 4 },
  { wave: 'sine', hz: 3, seconds: 0.12, gain: 0.35, decay: 4 },
  { wave: 'square', gain: 0.1, decay: 1, filter: { type: 'low', hz: 2200 } },
];
export const tuba: Sound = [
  { wave: 'saw', seconds: 0.2, attack: 0.012, decay: 0.8, filter: { type: 'low', hz: 700, toHz: 260, q: 1.4 } },
  { wave: 'sine', seconds: 0.22, decay: 1, gain: 0.7 },
];
export const organ: Sound = [{ wave: 'square', seconds: 0.11, decay: 1.5, filter: { type: 'low', hz: 1500 } }];
export const horn: Sound = [
  {
    wave: 'saw',
    attack: 0.03,
    decay: 0.5,
    vibrato: { hz: 6, depth: 0.012 },
    filter: { type: 'low', hz: 1500, toHz: 600, q: 2 },
  },
];
export const thump: Sound = [{ wave: 'sine', hz: 130, toHz: 45, seconds: 0.13 }];
export const clank: Sound = [
  { wave: 'noise', seconds: 0.09, decay: 3, filter: { type: 'band', hz: 2400 } },
  { wave: 'sine', hz: 820, seconds: 0.1, gain: 0.3, decay: 4, fm: { ratio: 1.41, index: 3 } },
];
export const tick: Sound = [{ wave: 'noise', seconds: 0.035, decay: 3, filter: { type: 'high', hz: 7000 } }];

const chime = createChime({ wave: 'sine', seconds: 0.3, gain: 0.25, decay: 3, fm: { ratio: 2, index: 1.2 } });

const offbeats = (chord: string): string => `. ${chord} . ${chord} . ${chord} . ${chord}`;
const [F, C7, Bb, Dm, G7, A7] = ['A3+C4+F4', 'Bb3+C4+E4', 'Bb3+D4+F4', 'A3+D4+F4', 'B3+D4+F4', 'A3+C#4+G4'].map(
  offbeats,
);

export const soundtrack: Soundtrack = {
  // A factory polka in F.
  music: {
    beatsPerMinute: 138,
    stepsPerBeat: 2,
    beatsPerBar: 4,
    swing: 0.12,
    tracks: [
      {
        instrument: xylophone,
        notes: `C5 C5 A4 C5 F5 - C5 . | D5 C5 B4 C5 A5 - . . | G5 G5 E5 G5 Bb5 - G5 E5 | D5 E5 G5 E5 C5 - . . |
          C5 C5 A4 C5 F5 - A5 . | Bb5 A5 G5 F5 D5 - F5 . | A5 F5 C5 . G5 E5 C5 E5 | F5 - C5 A4 F4 . . . |
          D5 . F5 . Bb5 - A5 G5 | A5 . F5 . C5 - . C5 | C#5 E5 G5 E5 A5 G5 F5 E5 | F5 - D5 - A4 . . . |
          B4 D5 F5 D5 G5 - F5 D5 | E5 G5 C6 G5 Bb5 - G5 . | A5 G#5 A5 F5 G5 F#5 G5 E5 | F5 . F5 . F4 . A4 B4`,
      },
      {
        instrument: tuba,
        gain: 0.6,
        notes: `F2 . C3 . F2 . C3 . | F2 . C3 . F2 . A2 . | C3 . G2 . C3 . G2 . | C3 . G2 . C3 Bb2 A2 G2 |
          F2 . C3 . F2 . A2 . | Bb2 . F2 . Bb2 . B2 . | C3 . A2 . C3 . G2 . | F2 . C3 . F2 . G2 A2 |
          Bb2 . F2 . Bb2 . D3 . | F2 . C3 . F2 . G2 . | A2 . E2 . A2 . C#3 . | D3 . A2 . D3 . A2 . |
          G2 . D3 . G2 . B2 . | C3 . G2 . C3 . E2 . | F2 . A2 . C3 . C2 . | F2 . C3 . F2 . C3 .`,
      },
      { instrument: organ, gain: 0.11, notes: [F, F, C7, C7, F, Bb, C7, F, Bb, F, A7, Dm, G7, C7, C7, F].join(' | ') },
      { instrument: thump, gain: 0.6, notes: 'x . . . x . . .' },
      { instrument: clank, gain: 0.45, notes: '. . x . . . x . | . . x . . x x .' },
      { instrument: tick, gain: 0.16, notes: 'x x . x x x . x' },
    ],
  },
  won: {
    beatsPerMinute: 160,
    stepsPerBeat: 2,
    beatsPerBar: 4,
    tracks: [
      { instrument: xylophone, notes: 'C5 F5 A5 C6 . A5 F5+C6 - - -' },
      { instrument: tuba, gain: 0.6, notes: 'F2 . C3 . . C3 F2 . . .' },
    ],
  },
  lost: {
    beatsPerMinute: 120,
    stepsPerBeat: 2,
    beatsPerBar: 4,
    tracks: [
      { instrument: horn, notes: '. F4 D4 B3 Ab3 G3 F3 - - -' },
      { instrument: tuba, gain: 0.7, notes: '. . . . Db2 C2 F2 . . .' },
    ],
  },
  effects: {
    hatch: [
      { wave: 'noise', seconds: 0.05, gain: 0.5, decay: 3, filter: { type: 'band', hz: 3000, q: 1.5 } },
      { wave: 'sine', hz: 2100, toHz: 3000, at: 0.04, seconds: 0.07, gain: 0.14, decay: 1 },
      { wave: 'sine', hz: 2900, toHz: 2200, at: 0.12, seconds: 0.08, gain: 0.12, decay: 1 },
    ],
    douse: [
      { wave: 'triangle', hz: 520, toHz: 300, seconds: 0.05, gain: 0.3 },
      { wave: 'noise', seconds: 0.22, gain: 0.18, attack: 0.02, filter: { type: 'high', hz: 5000, toHz: 3000 } },
    ],
    splat: [
      { wave: 'noise', seconds: 0.22, gain: 0.9, filter: { type: 'band', hz: 1800, toHz: 250, q: 2 } },
      { wave: 'sine', hz: 260, toHz: 70, seconds: 0.2, gain: 0.45, vibrato: { hz: 32, depth: 0.2 } },
    ],
    buzzer: [147, 156].map((hz) => ({
      wave: 'saw',
      hz,
      seconds: 0.3,
      gain: 0.2,
      decay: 0.3,
      filter: { type: 'low', hz: 1300 },
    })),
    whistle: [698, 880, 1047].map((hz) => ({
      wave: 'triangle',
      hz: hz * 0.94,
      toHz: hz,
      seconds: 0.5,
      gain: 0.11,
      attack: 0.05,
      decay: 0.6,
    })),
    streak: chime([698, 880, 1047], 0.06),
    life: chime([523, 698, 880, 1047, 1397], 0.06),
    slow: [...chime([1397, 1047, 880, 698], 0.11), { wave: 'triangle', hz: 500, toHz: 160, seconds: 0.6, gain: 0.18 }],
    brake: [
      { wave: 'noise', seconds: 0.8, gain: 0.25, filter: { type: 'high', hz: 4000, toHz: 1500 } },
      { wave: 'saw', hz: 180, toHz: 35, seconds: 0.7, gain: 0.25, filter: { type: 'low', hz: 600 } },
    ],
  },
};
