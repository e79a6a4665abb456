import type { LoopLevels } from '../../../../runtime/art';
import { createChime, semitones } from '../../../../runtime/audio/notes';
import type { Sound, Soundtrack } from '../../../../runtime/audio/sound';
import { soundtrack as original } from '../../view/sounds';
import { seasonOf } from '../calendar';
import { multiplierOf } from '../garden';
import type { SeasonsState } from '../state';

const marimba: Sound = [
  { wave: 'sine', seconds: 0.4, decay: 3 },
  { wave: 'sine', hz: 4, seconds: 0.08, gain: 0.25, decay: 4 },
];
const fiddle: Sound = [
  { wave: 'saw', attack: 0.06, decay: 0.5, vibrato: { hz: 5.6, depth: 0.007 }, filter: { type: 'low', hz: 2200 } },
];
const pluck: Sound = [{ wave: 'triangle', seconds: 0.2, decay: 3, fm: { ratio: 2, index: 0.6 } }];
const cello: Sound = [{ wave: 'triangle', seconds: 0.34, attack: 0.01, decay: 1.4 }];
const drum: Sound = [{ wave: 'sine', hz: 130, toHz: 48, seconds: 0.14 }];
const brush: Sound = [{ wave: 'noise', seconds: 0.08, decay: 3, filter: { type: 'high', hz: 5000 } }];

const chime = createChime({ wave: 'sine', seconds: 0.25, gain: 0.16, decay: 3 });

/** Each chord's root and fifth for the bass, and then its three notes. */
const CHORDS: Readonly<Record<string, string>> = {
  G: 'G2 D3 G4 B4 D5',
  C: 'C3 G2 G4 C5 E5',
  D: 'D3 A2 F#4 A4 D5',
  Em: 'E2 B2 G4 B4 E5',
  Am: 'A2 E3 A4 C5 E5',
  Bm: 'B2 F#2 F#4 B4 D5',
};
const bars = (write: (chord: readonly string[]) => string): string =>
  'G D Em C G D C D Em Bm C G Am Em C D'
    .split(' ')
    .map((name) => write(CHORDS[name]?.split(' ') ?? []))
    .join(' | ');

const REEL = { beatsPerMinute: 126, stepsPerBeat: 2, beatsPerBar: 4 };

export const soundtrack: Soundtrack = {
  // A rain dance in G, on the marimba: eight bright bars, and eight that cloud over.
  music: {
    ...REEL,
    swing: 0.08,
    echo: { steps: 3, gain: 0.14 },
    tracks: [
      {
        instrument: marimba,
        gain: 0.8,
        notes: `D5 . G5 D5 B5 . A5 G5 | A5 . F#5 D5 . A4 D5 F#5 | G5 . E5 G5 B5 . G5 E5 | E5 G5 . C6 . B5 A5 . |
          D5 . G5 D5 B5 . D6 B5 | A5 . D6 A5 . F#5 G5 A5 | G5 E5 . C5 E5 . G5 E5 | D5 . F#5 . A5 . . . |
          B5 . B5 G5 . E5 G5 B5 | F#5 . F#5 D5 . B4 D5 F#5 | E5 . G5 C6 . G5 E5 G5 | D5 . B4 D5 G5 . . . |
          C6 . A5 E5 . A5 B5 C6 | B5 . G5 E5 . G5 A5 B5 | C6 B5 A5 G5 E5 . G5 . | A5 . F#5 . D5 E5 F#5 .`,
      },
      { instrument: cello, gain: 0.7, notes: bars(([root, fifth]) => `${root} . . ${root} ${fifth} . ${root} .`) },
      {
        instrument: pluck,
        gain: 0.3,
        stem: 'strings',
        notes: bars(([, , a, b, c]) => `. ${a} ${b} ${c} . ${c} ${b} ${a}`),
      },
      { instrument: fiddle, gain: 0.2, stem: 'fiddle', notes: bars(([, , , b, c]) => `${c} - - - - - ${b} -`) },
      { instrument: drum, gain: 0.5, stem: 'drums', notes: 'x . . x x . . .' },
      { instrument: brush, gain: 0.2, stem: 'drums', notes: '. . x . . . x x' },
    ],
  },
  won: {
    ...REEL,
    tracks: [
      { instrument: marimba, notes: 'G5 B5 D6 B5 C6 E6 D6 F#6 | G5+B5+G6 . . . . . . .' },
      { instrument: cello, gain: 0.7, notes: 'G2 . . . C3 . D3 . | G2 . . . . . . .' },
    ],
  },
  lost: {
    ...REEL,
    tracks: [
      { instrument: marimba, notes: '. . B5 G5 E5 . Eb5 . | E5 . . . . . . .' },
      { instrument: cello, gain: 0.7, notes: '. . C3 . . . B2 . | E2 . . . . . . .' },
    ],
  },
  effects: {
    ...Object.fromEntries(Object.entries(original.effects).filter(([name]) => name !== 'splash')),
    swish: [{ wave: 'noise', seconds: 0.12, gain: 0.3, attack: 0.03, filter: { type: 'band', hz: 900, toHz: 3400 } }],
    smash: [
      { wave: 'square', hz: 196, toHz: 784, seconds: 0.14, gain: 0.16, filter: { type: 'low', hz: 2400 } },
      { wave: 'noise', seconds: 0.1, gain: 0.35, decay: 4, filter: { type: 'band', hz: 1800 } },
    ],
    cooled: [{ wave: 'noise', seconds: 0.35, gain: 0.16, filter: { type: 'high', hz: 6000, toHz: 2000 } }],
    pop: [
      { wave: 'sine', hz: 294, toHz: 392, seconds: 0.12, gain: 0.3, decay: 3 },
      { wave: 'noise', seconds: 0.08, gain: 0.2, filter: { type: 'band', hz: 1200 } },
    ],
    plink: [{ wave: 'sine', hz: 784, seconds: 0.16, gain: 0.16, decay: 4, fm: { ratio: 3, index: 0.5 } }],
    bloom: chime([392, 587], 0.06),
  },
  loops: {
    wind: [{ wave: 'noise', seconds: 2, gain: 0.3, decay: 0, filter: { type: 'band', hz: 600, q: 2 } }],
  },
};

/** Each season has its own key and pace, in semitones. */
const SHIFTS = { spring: 0, summer: 2, autumn: -3, winter: -5 };

/** Strings join as the garden grows, and drums with heat or a giant. */
export function loopLevels(state: SeasonsState): LoopLevels {
  const flowers = multiplierOf(state);
  return {
    music: { gain: 1, pitch: semitones(SHIFTS[seasonOf(state).id]) },
    strings: { gain: flowers >= 3 ? 1 : 0 },
    fiddle: { gain: flowers >= 6 ? 1 : 0 },
    drums: { gain: state.giant || state.heat >= 2 ? 1 : 0 },
    wind: { gain: Math.abs(state.wind) * 0.5 },
  };
}
