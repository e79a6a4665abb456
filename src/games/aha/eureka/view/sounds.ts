import type { LoopLevels } from '../../../../runtime/art';
import { semitones } from '../../../../runtime/audio/notes';
import type { Sound, Soundtrack } from '../../../../runtime/audio/sound';
import {
  bass,
  chime,
  foot,
  muted,
  pencilTap,
  piano,
  scribble,
  soundtrack as original,
  whistle,
} from '../../view/sounds';
import { commissionOf, quotaOf, type CommissionId } from '../commissions';
import type { EurekaState } from '../state';

const vibes: Sound = [
  { wave: 'sine', seconds: 0.5, decay: 2.4, fm: { ratio: 4, index: 0.7 }, tremolo: { hz: 6, depth: 0.3 } },
];

const [C, Am, Dm, G7, F, Em, A7] = [
  'E4+G4+B4',
  'E4+G4+C5',
  'F4+A4+C5',
  'F4+A4+B4',
  'E4+A4+C5',
  'D4+G4+B4',
  'E4+G4+C#5',
].map((chord) => `${chord} . . ${chord} . . ${chord} .`);

export const soundtrack: Soundtrack = {
  // A bossa nova in C, on the vibraphone.
  music: {
    beatsPerMinute: 156,
    stepsPerBeat: 2,
    beatsPerBar: 4,
    tracks: [
      {
        instrument: vibes,
        gain: 0.7,
        notes: `E5 . G5 B5 . A5 G5 . | E5 . . C5 . D5 E5 . | F5 . A5 C6 . B5 A5 . | D5 . . G5 . . . . |
          E5 . G5 B5 . D6 B5 . | C#6 . . A5 . G5 E5 . | F5 A5 . D5 . E5 F5 . | G5 . . . . G5 A5 B5 |
          C6 . . A5 . E5 A5 . | B5 . . G5 . D5 F5 . | G5 . B5 E6 . D6 B5 . | C#6 . . E5 . . G5 . |
          F5 . E5 D5 . A5 C6 . | B5 . A5 G5 . F5 D5 . | C5 . E5 G5 . C6 . . | . . D5 . D#5 . . .`,
      },
      {
        instrument: bass,
        gain: 0.8,
        notes: `C3 . . G2 G2 . . C3 | A2 . . E2 E2 . . A2 | D3 . . A2 A2 . . D3 | G2 . . D3 D3 . . G2 |
          E2 . . B2 B2 . . E2 | A2 . . E2 E2 . . A2 | D3 . . A2 A2 . . D3 | G2 . . D3 G2 . . . |
          F2 . . C3 C3 . . F2 | G2 . . D3 D3 . . G2 | E2 . . B2 B2 . . E2 | A2 . . E2 E2 . . A2 |
          D3 . . A2 A2 . . D3 | G2 . . D3 D3 . . G2 | C3 . . G2 G2 . . C3 | G2 . . G2 A2 . B2 .`,
      },
      { instrument: scribble, gain: 0.2, notes: 'x . x x x . x x' },
      {
        instrument: piano,
        gain: 0.2,
        stem: 'chords',
        notes: [C, Am, Dm, G7, Em, A7, Dm, G7, F, G7, Em, A7, Dm, G7, C, G7].join(' | '),
      },
      { instrument: pencilTap, gain: 0.3, stem: 'drums', notes: 'x . . x . . x . | . . x . . x . .' },
      { instrument: foot, gain: 0.45, stem: 'drums', notes: 'x . . x x . . .' },
      {
        instrument: whistle,
        gain: 0.3,
        stem: 'descant',
        notes: `G6 - - - E6 - - - | C6 - - - - - . . | D6 - - - F6 - - - | B5 - - - - - . . |
          G6 - - - E6 - - - | E6 - - - C#6 - - - | D6 - - - A5 - - - | B5 - - - D6 - . .`,
      },
      {
        instrument: muted,
        gain: 0.3,
        stem: 'critic',
        notes: '. . . . . . . . | . . A3 . G3 - . . | . . . . . . . . | G3 . G3 . D3 - - .',
      },
    ],
  },
  won: {
    beatsPerMinute: 176,
    stepsPerBeat: 2,
    beatsPerBar: 4,
    tracks: [
      { instrument: vibes, notes: 'C5 E5 G5 B5 . A5 B5 D6 . C6+E6 . .' },
      { instrument: piano, gain: 0.35, notes: 'F4+A4+C5 . . . . F4+G4+B4 . . . E4+G4+C5 . .' },
      { instrument: bass, notes: 'F2 . . . . G2 . . . C3 . .' },
    ],
  },
  lost: {
    beatsPerMinute: 120,
    stepsPerBeat: 2,
    beatsPerBar: 4,
    tracks: [
      { instrument: vibes, notes: 'B5 G5 E5 . D5 . C5 . . .' },
      { instrument: bass, notes: 'A2 . . . G2 . C2 . . .' },
    ],
  },
  effects: {
    ...original.effects,
    page: [{ wave: 'noise', seconds: 0.3, attack: 0.12, gain: 0.3, filter: { type: 'band', hz: 3200, toHz: 900 } }],
    pass: [{ wave: 'triangle', hz: 1300, toHz: 1900, seconds: 0.07, gain: 0.14 }],
    inspired: chime([1047, 1319, 1568], 0.045),
    dash: [
      { wave: 'noise', seconds: 0.26, attack: 0.03, gain: 0.5, filter: { type: 'band', hz: 700, toHz: 5200, q: 2 } },
    ],
    snip: [{ wave: 'noise', seconds: 0.06, gain: 0.35, decay: 3, filter: { type: 'high', hz: 3200 } }],
    jab: [{ wave: 'triangle', hz: 180, toHz: 420, seconds: 0.26, gain: 0.4, vibrato: { hz: 22, depth: 0.2 } }],
    snap: [{ wave: 'square', hz: 700, toHz: 170, seconds: 0.16, gain: 0.16, filter: { type: 'low', hz: 2400 } }],
    deliver: chime([523, 659, 784, 1047], 0.05),
    tut: [{ wave: 'saw', hz: 190, toHz: 130, seconds: 0.12, gain: 0.2, filter: { type: 'low', hz: 900, q: 3 } }],
    warn: [
      { wave: 'triangle', hz: 420, toHz: 840, seconds: 0.5, attack: 0.1, gain: 0.18, tremolo: { hz: 16, depth: 0.7 } },
    ],
    tick: [{ wave: 'sine', hz: 1250, toHz: 1050, seconds: 0.07, gain: 0.3, decay: 3 }],
  },
};

/** Each commission has its own key and pace, in semitones. */
const SHIFTS: Record<CommissionId, number> = {
  drizzle: -1,
  block: 0,
  critic: -3,
  earworm: 1,
  circles: 2,
  review: -2,
  doubts: 0,
  night: -4,
  opening: 3,
  planes: 0,
  bin: 1,
  eraser: -2,
  blots: -1,
  copycat: 2,
  crossword: -3,
  alarm: 4,
};

/** Voices join as the painting fills. */
export function loopLevels(state: EurekaState): LoopLevels {
  const painted = state.paint / quotaOf(state);
  const { id, critic } = commissionOf(state);
  const when = (on: boolean) => ({ gain: on ? 1 : 0 });
  return {
    music: { gain: 1, pitch: semitones(SHIFTS[id]) },
    chords: when(painted > 0.1),
    drums: when(critic || painted > 0.4),
    descant: when(painted > 0.65),
    critic: when(critic),
  };
}
