import type { LoopLevels } from '../../../../runtime/art';
import { semitones } from '../../../../runtime/audio/notes';
import type { Sound, Soundtrack } from '../../../../runtime/audio/sound';
import { bass, chime, drum, kalimba, shaker, soundtrack as original, whistle } from '../../view/sounds';
import { landOf, type LandId } from '../lands';
import { multiplierOf } from '../scoring';
import { inSetPiece, isGliding, type JourneyState } from '../state';

const fiddle: Sound = [
  { wave: 'saw', attack: 0.07, decay: 0.5, filter: { type: 'low', hz: 1700 }, vibrato: { hz: 5.5, depth: 0.005 } },
];
const bell: Sound = [{ wave: 'sine', seconds: 0.6, decay: 4, fm: { ratio: 3.5, index: 0.6 } }];

/** Each chord's bass note, and three notes above it. */
const CHORDS = {
  D: ['D2', 'D4', 'F#4', 'A4'],
  G: ['G2', 'D4', 'G4', 'B4'],
  A: ['A2', 'C#4', 'E4', 'A4'],
  Bm: ['B2', 'D4', 'F#4', 'B4'],
  Em: ['E2', 'B3', 'E4', 'G4'],
  Fm: ['F#2', 'C#4', 'F#4', 'A4'],
};
const { D, G, A, Bm, Em, Fm } = CHORDS;
const BARS = [D, G, D, A, Bm, G, A, D, Bm, Fm, G, D, Em, Bm, G, A, D, G, D, A, Bm, G, A, D];

const eachBar = (figure: (chord: string[]) => string): string => BARS.map(figure).join(' | ');
const raised = (note = ''): string => note.replace(/\d/, (octave) => `${Number(octave) + 2}`);

const WALTZ = { beatsPerMinute: 150, stepsPerBeat: 2, beatsPerBar: 3 };

const air = (hz: number, swellHz: number, depth: number): Sound => [
  { wave: 'noise', seconds: 4, decay: 0, gain: 0.3, filter: { type: 'band', hz }, tremolo: { hz: swellHz, depth } },
];

export const soundtrack: Soundtrack = {
  // A waltz in D that climbs and then hangs, like a flap and a glide.
  music: {
    ...WALTZ,
    echo: { steps: 3, gain: 0.18 },
    tracks: [
      {
        instrument: whistle,
        gain: 0.7,
        notes: `A4 D5 F#5 - - - | G5 F#5 G5 - B5 - | A5 - - - F#5 D5 | E5 - - - . . |
          B4 D5 F#5 - - - | G5 A5 B5 - D6 - | C#6 - A5 - E5 G5 | F#5 - - - . . |
          B5 - - A5 F#5 - | A5 - - F#5 C#5 - | D5 E5 G5 - B5 - | A5 - - - . . |
          G5 - - F#5 E5 - | F#5 - - D5 B4 - | D5 - G5 - B5 - | A5 B5 C#6 - E6 - |
          D6 - - - A5 F#5 | G5 A5 B5 - D6 - | A5 - - - F#5 A5 | E5 - - - . . |
          F#5 B5 D6 - - - | B5 A5 G5 - E5 - | A5 - G5 - E5 C#5 | D5 - - - . .`,
      },
      { instrument: bass, gain: 0.7, notes: eachBar(([root]) => `${root} - - - . .`) },
      { instrument: kalimba, gain: 0.2, notes: eachBar(([, a, b]) => `. . ${a}+${b} . ${a}+${b} .`) },
      {
        stem: 'harp',
        instrument: kalimba,
        gain: 0.3,
        notes: eachBar(([, a, b, c]) => `${a} ${b} ${c} ${b} ${c} ${b}`),
      },
      { stem: 'drums', instrument: drum, gain: 0.5, notes: 'x . . . . . | x . . . . x' },
      { stem: 'drums', instrument: shaker, gain: 0.14, notes: '. . x x x .' },
      { stem: 'descant', instrument: fiddle, gain: 0.22, notes: eachBar(([, , b, c]) => `${c} - - - ${b} -`) },
      {
        stem: 'descant',
        instrument: bell,
        gain: 0.12,
        notes: eachBar(([, a, b]) => `. . . ${raised(a)} . ${raised(b)}`),
      },
    ],
  },
  won: {
    ...WALTZ,
    tracks: [
      { instrument: whistle, notes: 'A5 D6 F#6 - E6 F#6 A6 - - - - -' },
      { instrument: kalimba, gain: 0.6, notes: 'D4+F#4 . . . C#4+E4 . D4+F#4+A4 . . . . .' },
    ],
  },
  lost: {
    ...WALTZ,
    tracks: [
      { instrument: whistle, notes: '. . A5 F5 E5 - Bb4 - A4 - - -' },
      { instrument: kalimba, gain: 0.6, notes: '. . . . G3+Bb3 . . . D3+A3 . . .' },
    ],
  },
  effects: {
    ...Object.fromEntries(Object.entries(original.effects).filter(([name]) => name !== 'point' && name !== 'rosette')),
    gate: [{ wave: 'sine', hz: 587, seconds: 0.07, gain: 0.08 }],
    seed: [{ wave: 'sine', hz: 587, seconds: 0.09, gain: 0.12, decay: 3 }],
    ring: [{ wave: 'sine', hz: 440, seconds: 0.35, gain: 0.24, decay: 4, fm: { ratio: 2, index: 1.2 } }],
    gold: chime([880, 1175, 1480, 1760, 2349], 0.05),
    land: chime([587, 740, 880], 0.1),
    climb: chime([587, 880], 0.06),
    faded: [{ wave: 'triangle', hz: 440, toHz: 290, seconds: 0.22, gain: 0.14 }],
    cheep: [0, 0.09].map((at) => ({ wave: 'sine', hz: 2300, toHz: 3100, at, seconds: 0.07, gain: 0.14, decay: 1 })),
    screech: [{ wave: 'saw', hz: 2100, toHz: 1300, seconds: 0.4, gain: 0.12, vibrato: { hz: 38, depth: 0.04 } }],
    looming: [
      { wave: 'saw', hz: 73, seconds: 1.3, attack: 0.1, gain: 0.3, filter: { type: 'low', hz: 900, toHz: 200 } },
      { wave: 'noise', seconds: 1.4, gain: 0.6, filter: { type: 'low', hz: 400, toHz: 90 } },
    ],
  },
  loops: { glide: air(1100, 0.5, 0.1), weather: air(700, 0.25, 0.7) },
};

/** Each land has its own key and pace, in semitones, and its own weather. */
const MOODS: Readonly<Record<LandId, { shift: number; weather: { gain: number; pitch: number } }>> = {
  meadow: { shift: 0, weather: { gain: 0, pitch: 1 } },
  canyon: { shift: -2, weather: { gain: 0.15, pitch: 0.7 } },
  crags: { shift: 1, weather: { gain: 0.2, pitch: 1.4 } },
  coast: { shift: -1, weather: { gain: 0.5, pitch: 0.9 } },
  town: { shift: 2, weather: { gain: 0, pitch: 1 } },
  cave: { shift: -5, weather: { gain: 0.4, pitch: 0.3 } },
  glacier: { shift: -3, weather: { gain: 0.25, pitch: 2 } },
  storm: { shift: 3, weather: { gain: 0.5, pitch: 3 } },
  fair: { shift: 4, weather: { gain: 0, pitch: 1 } },
  jungle: { shift: -4, weather: { gain: 0.2, pitch: 2.4 } },
  mills: { shift: 1, weather: { gain: 0.35, pitch: 1.1 } },
  dunes: { shift: -3, weather: { gain: 0.3, pitch: 0.6 } },
  volcano: { shift: 2, weather: { gain: 0.5, pitch: 0.25 } },
};

/** Voices join as the multiplier climbs, and fall away with it. */
export function loopLevels(state: JourneyState): LoopLevels {
  const { shift, weather } = MOODS[landOf(state).id];
  const from = (multiplier: number) => ({ gain: multiplierOf(state) >= multiplier ? 1 : 0 });
  return {
    music: { gain: 1, pitch: semitones(shift) },
    harp: from(2),
    drums: from(inSetPiece(state) ? 1 : 3),
    descant: from(5),
    weather,
    glide: { gain: state.phase === 'flying' && isGliding(state) ? 0.3 : 0 },
  };
}
