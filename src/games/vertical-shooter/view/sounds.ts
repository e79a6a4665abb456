import { createChime } from '../../../runtime/audio/notes';
import type { Sound, Soundtrack } from '../../../runtime/audio/sound';

export const lead: Sound = [
  {
    wave: 'saw',
    attack: 0.012,
    decay: 0.6,
    gain: 0.6,
    vibrato: { hz: 5.5, depth: 0.005 },
    filter: { type: 'low', hz: 3400, toHz: 1500 },
  },
  { wave: 'square', hz: 1.004, attack: 0.012, decay: 0.8, gain: 0.3, filter: { type: 'low', hz: 2000 } },
];
export const bass: Sound = [
  { wave: 'saw', seconds: 0.19, decay: 1, filter: { type: 'low', hz: 1100, toHz: 220, q: 2 } },
  { wave: 'sine', seconds: 0.19, decay: 1, gain: 0.7 },
];
export const glint: Sound = [{ wave: 'triangle', seconds: 0.16, decay: 3 }];
export const kick: Sound = [{ wave: 'sine', hz: 150, toHz: 42, seconds: 0.15 }];
export const snare: Sound = [
  { wave: 'noise', seconds: 0.16, decay: 2.5, filter: { type: 'band', hz: 2200, q: 0.7 } },
  { wave: 'triangle', hz: 210, toHz: 150, seconds: 0.08, gain: 0.5 },
];
export const hat: Sound = [{ wave: 'noise', seconds: 0.05, decay: 3, filter: { type: 'high', hz: 7500 } }];

export const chime = createChime({ wave: 'triangle', seconds: 0.2, gain: 0.22, fm: { ratio: 2, index: 0.8 } });

/** Each bar's root, and its chord's three notes. */
const CHORDS: Record<string, readonly [string, string, string, string]> = {
  Em: ['E', 'E4', 'G4', 'B4'],
  C: ['C', 'E4', 'G4', 'C5'],
  G: ['G', 'D4', 'G4', 'B4'],
  D: ['D', 'D4', 'F#4', 'A4'],
  Am: ['A', 'E4', 'A4', 'C5'],
  B: ['B', 'D#4', 'F#4', 'B4'],
};
const BARS = 'Em Em C D Em G Am B C D G Em Am C B B Em D C G Am Em C B'.split(' ').map((name) => CHORDS[name] ?? []);

export const soundtrack: Soundtrack = {
  // A sortie in E minor: the call, a climb, and a quieter drift home.
  music: {
    beatsPerMinute: 140,
    stepsPerBeat: 2,
    beatsPerBar: 4,
    echo: { steps: 3, gain: 0.22 },
    tracks: [
      {
        instrument: lead,
        notes: `E5 - - B4 E5 F#5 G5 - | F#5 E5 - B4 - - . . | E5 - - C5 E5 G5 A5 - | F#5 - D5 - A4 - . . |
          E5 - - B4 E5 G5 B5 - | A5 G5 - D5 - - G5 - | E5 - C5 E5 A5 - G5 E5 | F#5 - - - D#5 - B4 . |
          G5 - - G5 - E5 G5 - | A5 - - A5 - F#5 A5 - | B5 - - D6 - B5 A5 G5 | B5 - - - E5 - . . |
          C6 - B5 A5 - E5 A5 - | G5 - F#5 E5 - C5 E5 G5 | F#5 - - B5 - - A5 - | F#5 - D#5 - B4 - . . |
          G4 - - - B4 - - - | A4 - - - D5 - F#5 - | E5 - - - - - D5 C5 | B4 - - - - - . . |
          C5 - - - E5 - A5 - | G5 - - - E5 - B4 - | C5 - E5 - G5 - E5 - | D#5 - F#5 - B4 . C#5 D#5`,
      },
      {
        instrument: bass,
        gain: 0.62,
        notes: BARS.map(([r]) => `${r}2 ${r}2 ${r}3 ${r}2 . ${r}2 ${r}3 ${r}2`).join(' | '),
      },
      {
        instrument: glint,
        gain: 0.3,
        notes: BARS.map(([, a, b, c]) => [a, b, c, a, b, c, b, c].join(' ')).join(' | '),
      },
      { instrument: kick, gain: 0.75, notes: 'x . . . x . . . | x . . x x . . .' },
      { instrument: snare, gain: 0.45, notes: '. . x . . . x . | . . x . . . x . | . . x . . . x . | . . x . . x x x' },
      { instrument: hat, gain: 0.16, notes: '. x . x . x x x' },
    ],
  },
  won: {
    beatsPerMinute: 170,
    stepsPerBeat: 2,
    beatsPerBar: 4,
    tracks: [
      { instrument: lead, notes: 'G4 C5 E5 A4 D5 F#5 G#5+B5 - - - -' },
      { instrument: bass, gain: 0.7, notes: 'C2 . C3 D2 . D3 E2 . E2 . .' },
    ],
  },
  lost: {
    beatsPerMinute: 116,
    stepsPerBeat: 2,
    beatsPerBar: 4,
    tracks: [
      { instrument: lead, notes: '. B4 G4 E4 F4 D#4 E4 - - -' },
      { instrument: bass, gain: 0.7, notes: '. E2 . . F2 B1 E2 . . .' },
    ],
  },
  effects: {
    fire: [
      { wave: 'saw', hz: 1500, toHz: 280, seconds: 0.11, gain: 0.11, filter: { type: 'low', hz: 3800 } },
      { wave: 'sine', hz: 900, toHz: 200, seconds: 0.09, gain: 0.1 },
    ],
    plasma: [{ wave: 'sine', hz: 340, toHz: 150, seconds: 0.15, gain: 0.13, fm: { ratio: 0.5, index: 3 } }],
    dent: [{ wave: 'sine', hz: 1050, seconds: 0.11, gain: 0.18, decay: 4, fm: { ratio: 1.41, index: 2.5 } }],
    kill: [
      { wave: 'noise', seconds: 0.28, gain: 0.45, decay: 2.5, filter: { type: 'low', hz: 4200, toHz: 300 } },
      { wave: 'triangle', hz: 300, toHz: 60, seconds: 0.18, gain: 0.3 },
    ],
    blast: [
      { wave: 'noise', seconds: 1.1, gain: 0.7, filter: { type: 'low', hz: 2800, toHz: 90 } },
      { wave: 'sine', hz: 120, toHz: 30, seconds: 0.8, gain: 0.45, tremolo: { hz: 18, depth: 0.4 } },
    ],
    dive: [
      {
        wave: 'triangle',
        hz: 1300,
        toHz: 380,
        seconds: 0.7,
        gain: 0.11,
        attack: 0.05,
        decay: 1,
        vibrato: { hz: 14, depth: 0.03 },
      },
    ],
    pickUp: chime([659, 831, 988, 1319, 1661], 0.045),
    rise: chime([988, 1319], 0.07),
    wave: chime([330, 494, 659, 988], 0.1),
    beep: chime([880], 0),
    boss: [0, 0.5, 1].map((at) => ({
      wave: 'saw',
      hz: 220,
      toHz: 370,
      at,
      seconds: 0.42,
      gain: 0.22,
      attack: 0.04,
      decay: 0.4,
      filter: { type: 'low', hz: 1400 },
    })),
  },
};
