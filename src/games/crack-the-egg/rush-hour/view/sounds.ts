import type { LoopLevels } from '../../../../runtime/art';
import type { Sound, Soundtrack, Track } from '../../../../runtime/audio/sound';
import { clank, horn, organ, soundtrack as original, thump, tick, tuba, xylophone } from '../../view/sounds';
import { multiplierOf } from '../fever';
import { inRush, shiftOf } from '../shifts';
import { stepNow, type RushState } from '../state';

const whistle: Sound = [{ wave: 'triangle', attack: 0.02, decay: 0.7, vibrato: { hz: 6, depth: 0.008 } }];
const snare: Sound = [{ wave: 'noise', seconds: 0.11, decay: 3, filter: { type: 'high', hz: 1800 } }];

/** Root, fifth and chord. */
const CHORDS = {
  Gm: ['G2', 'D3', 'G3+Bb3+D4'],
  Eb: ['Eb2', 'Bb2', 'G3+Bb3+Eb4'],
  F: ['F2', 'C3', 'A3+C4+F4'],
  D: ['D2', 'A2', 'A3+D4+F#4'],
  Bb: ['Bb2', 'F2', 'Bb3+D4+F4'],
  Cm: ['C3', 'G2', 'G3+C4+Eb4'],
} as const;
const CHANGES = ['Gm', 'Gm', 'Eb', 'D', 'Gm', 'Gm', 'Cm', 'D', 'Bb', 'F', 'Cm', 'Gm', 'Eb', 'F', 'D', 'Gm'] as const;

const overChanges = (bar: (root: string, fifth: string, chord: string) => string): string =>
  CHANGES.map((name) => bar(CHORDS[name][0], CHORDS[name][1], CHORDS[name][2])).join(' | ');

/** A tune for each kind of shift, all over the same chords, so that any band can join any of them. */
const TUNES: Readonly<Record<ReturnType<typeof shiftOf>['tune'], readonly Track[]>> = {
  march: [
    {
      instrument: tuba,
      gain: 0.55,
      notes: overChanges((root, fifth) => `${root} . ${fifth} . ${root} . ${fifth} ${fifth}`),
    },
    {
      instrument: xylophone,
      gain: 0.7,
      notes: `G4 . G4 . G4 . D5 . | G5 . D5 . Bb4 C5 D5 . | Eb5 . G5 . Eb5 D5 C5 . | D5 . A4 . F#4 . . . |
          G4 . Bb4 . D5 . G5 . | Bb5 A5 G5 . D5 . G5 . | Eb5 . C5 . G5 F5 Eb5 . | D5 . F#5 . A5 . . . |
          Bb5 . F5 . D5 F5 Bb5 . | A5 . F5 . C5 F5 A5 . | G5 . Eb5 . C5 D5 Eb5 . | D5 . Bb4 . G4 . . . |
          G5 G5 Eb5 . G5 . Bb5 . | A5 A5 F5 . A5 . C6 . | D6 C6 Bb5 A5 F#5 . A5 . | G5 . D5 . G5 . . .`,
    },
  ],
  samba: [
    { instrument: tuba, gain: 0.55, notes: overChanges((root, fifth) => `${root} . . ${fifth} . . ${root} .`) },
    { instrument: clank, gain: 0.3, notes: 'x . . x . . x .' },
    {
      instrument: whistle,
      gain: 0.3,
      notes: `D5 - . G5 - . Bb5 . | A5 - . G5 - . D5 . | G5 - . Bb5 - . Eb6 . | D6 - . A5 - . F#5 . |
          G5 - . D5 - . Bb4 . | D5 - . G5 A5 . Bb5 . | C6 - . G5 - . Eb5 . | F#5 - . A5 - . D6 . |
          D6 - . Bb5 - . F5 . | C6 - . A5 - . F5 . | Eb5 - . G5 - . C6 . | Bb5 - . G5 - . D5 . |
          Eb5 F5 . G5 - . Bb5 . | A5 Bb5 . C6 - . F5 . | F#5 - . A5 - . C6 . | Bb5 A5 . G5 - - . .`,
    },
  ],
  skank: [
    { instrument: tuba, gain: 0.55, notes: overChanges((root, fifth) => `${root} - . ${root} . ${fifth} . ${root}`) },
    { instrument: xylophone, gain: 0.3, notes: overChanges((_root, _fifth, chord) => `. ${chord} `.repeat(4)) },
    {
      instrument: horn,
      gain: 0.3,
      notes: `. G4 . Bb4 . D5 - . | . C5 . Bb4 . G4 - . | . G4 . Bb4 . Eb5 - . | . D5 . C5 . A4 - . |
          . Bb4 . D5 . G5 - . | . F5 . D5 . Bb4 - . | . C5 . Eb5 . G5 - . | . F#5 . D5 . A4 - . |
          . F5 . D5 . Bb4 - . | . A4 . C5 . F5 - . | . Eb5 . D5 . C5 - . | . Bb4 . A4 . G4 - . |
          . G4 . Bb4 . Eb5 - . | . A4 . C5 . F5 - . | . F#5 . A5 . F#5 . D5 | G5 - - . . . . .`,
    },
  ],
  gallop: [
    { instrument: tuba, gain: 0.5, notes: overChanges((root, fifth) => `${root} . ${fifth} ${fifth} `.repeat(2)) },
    {
      instrument: xylophone,
      gain: 0.65,
      notes: `D5 . D5 D5 G5 . G5 A5 | Bb5 . A5 G5 D5 . . . | Eb5 . Eb5 F5 G5 . Bb5 G5 | A5 . F#5 F#5 D5 . . . |
          D5 . D5 D5 G5 . G5 A5 | Bb5 . C6 D6 Bb5 . G5 . | C6 . C6 Bb5 G5 . Eb5 G5 | F#5 . A5 A5 D6 . . . |
          D6 . D6 C6 Bb5 . F5 Bb5 | C6 . C6 Bb5 A5 . F5 A5 | G5 . G5 F5 Eb5 . C5 Eb5 | D5 . G5 G5 Bb5 . . . |
          Bb5 . G5 G5 Eb5 . G5 Bb5 | C6 . A5 A5 F5 . A5 C6 | D6 . A5 A5 F#5 . D5 F#5 | G5 . G5 G5 G4 . . .`,
    },
  ],
  lullaby: [
    { instrument: tuba, gain: 0.45, notes: overChanges((root, fifth) => `${root} - - . ${fifth} - - .`) },
    {
      instrument: whistle,
      gain: 0.32,
      notes: `Bb4 - - - D5 - G5 - | F5 - - - D5 - - . | Eb5 - - - G5 - Bb5 - | A5 - - - - - . . |
          Bb5 - - - G5 - D5 - | G5 - - - Bb4 - - . | C5 - - - Eb5 - G5 - | F#5 - - - - - . . |
          F5 - - - Bb5 - D6 - | C6 - - - A5 - - . | G5 - - - Eb5 - C5 - | D5 - - - - - . . |
          Eb5 - G5 - Bb5 - - - | A5 - F5 - C5 - - - | D5 - F#5 - A5 - - - | G5 - - - - - . .`,
    },
  ],
};

const crack: Sound = [
  { wave: 'noise', seconds: 0.05, gain: 0.7, decay: 3, filter: { type: 'band', hz: 3200, q: 1.5 } },
  { wave: 'sine', hz: 900, toHz: 500, seconds: 0.04, gain: 0.3 },
];

export const soundtrack: Soundtrack = {
  // Work songs in G minor. They have no swing, since eggs cross the line on their steps.
  music: {
    beatsPerMinute: 120,
    stepsPerBeat: 2,
    beatsPerBar: 4,
    tracks: [
      { instrument: thump, gain: 0.8, notes: 'x . x . x . x .' },
      ...Object.entries(TUNES).flatMap(([stem, tracks]) => tracks.map((track) => ({ stem, ...track }))),
      { stem: 'hats', instrument: tick, gain: 0.22, notes: '. x . x . x x x' },
      { stem: 'hats', instrument: clank, gain: 0.45, notes: '. . x . . . x .' },
      {
        stem: 'organ',
        instrument: organ,
        gain: 0.13,
        notes: overChanges((_root, _fifth, chord) => `. ${chord} `.repeat(4)),
      },
      {
        stem: 'horn',
        instrument: horn,
        gain: 0.3,
        notes: `D4 - - - . . Bb3 C4 | D4 - - - G4 - - - | G4 - - - Eb4 - - - | F#4 - - - D4 - . . |
          Bb3 - - - D4 - - - | G4 - - - F4 - D4 - | Eb4 - - - G4 - - - | F#4 - - - A4 - . .`,
      },
      { stem: 'rush', instrument: snare, gain: 0.3, notes: 'x . x x . x x . | x . x x x x x x' },
      { stem: 'rush', instrument: whistle, gain: 0.12, notes: 'D6 - . . . . . . | . . . . D6 . D6 .' },
    ],
  },
  won: {
    beatsPerMinute: 170,
    stepsPerBeat: 2,
    beatsPerBar: 4,
    tracks: [
      { instrument: xylophone, notes: 'G4 B4 D5 G5 . D5 G5 B5 G5+D6 - - -' },
      { instrument: tuba, gain: 0.6, notes: 'G2 . D3 . . D3 . . G2 . . .' },
    ],
  },
  lost: original.lost,
  effects: {
    ...Object.fromEntries(Object.entries(original.effects).filter(([name]) => name !== 'slow' && name !== 'hatch')),
    // Cracks have no key of their own, as the tune's rises with its tempo.
    perfect: [...crack, { wave: 'sine', hz: 2300, toHz: 3300, at: 0.03, seconds: 0.06, gain: 0.12, decay: 1 }],
    safe: [{ wave: 'triangle', hz: 260, toHz: 150, seconds: 0.08, gain: 0.4 }],
    whiff: [{ wave: 'noise', seconds: 0.06, gain: 0.25, filter: { type: 'low', hz: 900 } }],
    simmer: [{ wave: 'sine', hz: 500, toHz: 1000, seconds: 0.05, gain: 0.16 }],
    gold: [...crack, { wave: 'sine', hz: 2093, seconds: 0.4, gain: 0.22, decay: 3, fm: { ratio: 1.41, index: 2 } }],
    snap: [{ wave: 'saw', hz: 420, toHz: 110, seconds: 0.25, gain: 0.35, tremolo: { hz: 30, depth: 0.8 } }, ...crack],
  },
};

/** Fever brings in the band. Each shift takes its players in another order. */
export function loopLevels(state: RushState): LoopLevels {
  const joined = ['hats', 'organ', 'horn'].map((stem, i) => {
    const wanted = 2 + ((i + state.stage) % 3);
    return [stem, { gain: multiplierOf(state) >= wanted ? 1 : 0 }] as const;
  });
  return { ...Object.fromEntries(joined), [shiftOf(state).tune]: { gain: 1 }, rush: { gain: inRush(state) ? 1 : 0 } };
}

/** The step that a frame shows. The belts and the tune both go by it. */
export const shownStep = (state: RushState, blend: number): number =>
  state.tick === 0 || state.outcome ? stepNow(state) : (state.tick - 1 + blend) / state.stepTicks;

export const beatAt = (state: RushState, blend: number) =>
  state.offers.question || state.tick === 0
    ? null
    : { beat: shownStep(state, blend) / 2, beatsPerTick: 0.5 / state.stepTicks };
