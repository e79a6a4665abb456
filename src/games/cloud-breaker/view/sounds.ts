import { createChime } from '../../../runtime/audio/notes';
import type { Sound, Soundtrack } from '../../../runtime/audio/sound';

const flute: Sound = [
  { wave: 'sine', attack: 0.035, decay: 0.6, vibrato: { hz: 5.2, depth: 0.006 } },
  { wave: 'triangle', hz: 2, gain: 0.13, attack: 0.05, decay: 1 },
];
const bell: Sound = [{ wave: 'sine', seconds: 0.6, decay: 4, fm: { ratio: 4, index: 0.8 } }];
const ukulele: Sound = [{ wave: 'saw', seconds: 0.26, decay: 3, filter: { type: 'low', hz: 2000, toHz: 600 } }];
const bass: Sound = [{ wave: 'triangle', seconds: 0.5, attack: 0.008, decay: 1.6 }];
const tap: Sound = [{ wave: 'sine', hz: 110, toHz: 55, seconds: 0.12 }];
const shaker: Sound = [{ wave: 'noise', seconds: 0.06, attack: 0.012, decay: 3, filter: { type: 'high', hz: 6500 } }];

const chime = createChime({ wave: 'sine', seconds: 0.35, gain: 0.22, decay: 3, fm: { ratio: 3, index: 0.7 } });

/** Each chord's strum, and its root and fifth for the bass. */
const CHORDS: Readonly<Record<string, readonly [string, string, string]>> = {
  G: ['G3+B3+D4', 'G2', 'D3'],
  C: ['G3+C4+E4', 'C3', 'G2'],
  D: ['F#3+A3+D4', 'D3', 'A2'],
  Em: ['G3+B3+E4', 'E2', 'B2'],
  Am: ['A3+C4+E4', 'A2', 'E3'],
  Bm: ['F#3+B3+D4', 'B2', 'F#2'],
  A: ['A3+C#4+E4', 'A2', 'C#3'],
};
const PROGRESSION = 'G G C G Am Em A D G G C Em Am D G G C D Bm Em C G Am D'.split(' ');
const bars = (write: (chord: readonly string[]) => string): string =>
  PROGRESSION.map((name) => write(CHORDS[name] ?? [])).join(' | ');

const WALTZ = { stepsPerBeat: 2, beatsPerBar: 3 };

export const soundtrack: Soundtrack = {
  // A garden waltz in G: two verses on the flute, then a bridge that the bells answer.
  music: {
    ...WALTZ,
    beatsPerMinute: 156,
    swing: 0.1,
    echo: { steps: 3, gain: 0.16 },
    tracks: [
      {
        instrument: flute,
        gain: 0.7,
        notes: `B4 - D5 - G5 - | F#5 G5 A5 - G5 - | E5 - - G5 E5 C5 | D5 - - - B4 . |
          C5 - E5 - A5 - | G5 F#5 E5 - B4 - | C#5 - E5 - G5 E5 | F#5 - D5 - A4 . |
          B4 - D5 - G5 - | F#5 G5 B5 - A5 G5 | C6 - - B5 A5 G5 | B5 - G5 - E5 . |
          A5 - E5 G5 E5 C5 | D5 - F#5 - A5 F#5 | G5 - - - - - | . . . . G5 F#5 |
          E5 - - - G5 - | F#5 - - - A5 - | B5 - F#5 - D5 F#5 | E5 - - - . . |
          E5 G5 C6 - B5 A5 | B5 - G5 - D5 - | C5 E5 A5 - G5 E5 | F#5 - D5 - C5 -`,
      },
      {
        instrument: bell,
        gain: 0.22,
        notes: `${'. . . . . . | '.repeat(3)} . . G6 D6 B5 . | ${'. . . . . . | '.repeat(3)} . . . A5 D6 F#6 |
          ${'. . . . . . | '.repeat(6)} . . B5 D6 G6 B6 | G6 . D6 . . . |
          . . C6 E6 . . | . . D6 F#6 . . | . . . . . . | . G5 B5 E6 G6 E6 | . . . . . . | G6 . . . . . | E6 . . . . . | D6 . A5 . F#5 .`,
      },
      { instrument: ukulele, gain: 0.13, notes: bars(([chord]) => `. . ${chord} . ${chord} .`) },
      { instrument: bass, gain: 0.7, notes: bars(([, root, fifth]) => `${root} . . . . ${fifth}`) },
      { instrument: tap, gain: 0.35, notes: 'x . . . . .' },
      { instrument: shaker, gain: 0.13, notes: '. . x . x . | . . x x x .' },
    ],
  },
  won: {
    ...WALTZ,
    beatsPerMinute: 190,
    tracks: [
      { instrument: flute, notes: 'D5 G5 B5 D6 - B5 | C6 - A5 - F#5 A5 | G5+B5 - - - - -' },
      { instrument: bell, gain: 0.3, notes: '. . . . . . | . . . . . . | G5 B5 D6 G6 . .' },
      { instrument: bass, gain: 0.7, notes: 'G2 . . . . . | D3 . . . . . | G2 . . . . .' },
    ],
  },
  lost: {
    ...WALTZ,
    beatsPerMinute: 140,
    tracks: [
      { instrument: flute, notes: '. . D5 - Bb4 - | A4 - F#4 - G4 - | - - - . . .' },
      { instrument: bass, gain: 0.7, notes: '. . Eb3 . . . | D3 . . . G2 . | . . . . . .' },
    ],
  },
  effects: {
    launch: [{ wave: 'sine', hz: 330, toHz: 880, seconds: 0.16, gain: 0.35 }],
    leaf: [
      { wave: 'sine', hz: 220, toHz: 440, seconds: 0.14, gain: 0.5, vibrato: { hz: 28, depth: 0.06 } },
      { wave: 'noise', seconds: 0.05, gain: 0.15, filter: { type: 'band', hz: 3200 } },
    ],
    wall: [{ wave: 'triangle', hz: 590, toHz: 480, seconds: 0.06, gain: 0.35, decay: 3 }],
    stuck: [{ wave: 'sine', hz: 420, toHz: 140, seconds: 0.14, gain: 0.4, vibrato: { hz: 40, depth: 0.15 } }],
    hit: [
      { wave: 'sine', hz: 392, seconds: 0.28, gain: 0.4, decay: 3, fm: { ratio: 2, index: 1 } },
      { wave: 'noise', seconds: 0.08, gain: 0.3, filter: { type: 'low', hz: 900 } },
    ],
    burst: [
      { wave: 'noise', seconds: 0.3, gain: 0.6, filter: { type: 'band', hz: 500, toHz: 3000 } },
      { wave: 'sine', hz: 180, toHz: 900, seconds: 0.09, gain: 0.35 },
    ],
    splash: [
      { wave: 'sine', hz: 700, toHz: 1700, seconds: 0.07, gain: 0.22 },
      { wave: 'noise', seconds: 0.16, gain: 0.1, filter: { type: 'high', hz: 4000 } },
    ],
    revived: chime([587, 784, 988, 1175], 0.07),
    seed: chime([988, 1319, 1568], 0.05),
    sunshine: chime([392, 494, 587, 784, 988, 1175, 1568], 0.08),
    thud: [{ wave: 'sine', hz: 150, toHz: 50, seconds: 0.18, gain: 0.55 }],
    wilted: [
      { wave: 'triangle', hz: 620, toHz: 190, seconds: 0.55, gain: 0.3, decay: 1, vibrato: { hz: 9, depth: 0.04 } },
    ],
    rumble: [
      { wave: 'noise', seconds: 0.6, gain: 0.9, attack: 0.3, decay: 0.6, filter: { type: 'low', hz: 200, toHz: 420 } },
    ],
    thunder: [{ wave: 'noise', seconds: 0.7, gain: 0.6, decay: 3, filter: { type: 'low', hz: 4200, toHz: 160 } }],
    breeze: [
      { wave: 'noise', seconds: 0.6, gain: 0.35, attack: 0.2, filter: { type: 'band', hz: 500, toHz: 1400, q: 2 } },
    ],
  },
};
