import type { LoopLevels } from '../../../../runtime/art';
import { semitones } from '../../../../runtime/audio/notes';
import type { Sound, Soundtrack } from '../../../../runtime/audio/sound';
import { bass, chime, glint, hat, kick, lead, snare, soundtrack as original } from '../../view/sounds';
import { isBossStage } from '../sectors';
import type { ArmadaState } from '../state';

const brass: Sound = [{ wave: 'saw', attack: 0.03, decay: 0.8, filter: { type: 'low', hz: 1300, toHz: 600 } }];
const tom: Sound = [{ wave: 'sine', hz: 190, toHz: 80, seconds: 0.2 }];

/** Each chord's root, and three notes above it. */
const CHORDS = {
  Dm: ['D', 'D4', 'F4', 'A4'],
  Bb: ['Bb', 'D4', 'F4', 'Bb4'],
  C: ['C', 'E4', 'G4', 'C5'],
  F: ['F', 'C4', 'F4', 'A4'],
  Gm: ['G', 'D4', 'G4', 'Bb4'],
  A: ['A', 'C#4', 'E4', 'A4'],
};
const { Dm, Bb, C, F, Gm, A } = CHORDS;
const BARS = [Dm, Dm, Bb, C, Dm, F, Gm, A, Bb, C, F, Dm, Gm, Bb, A, A];
const eachBar = (figure: (chord: string[]) => string): string => BARS.map(figure).join(' | ');

const MARCH = { beatsPerMinute: 152, stepsPerBeat: 2, beatsPerBar: 4 };
const BORROWED = ['kill', 'blast', 'dent', 'plasma', 'pickUp', 'rise', 'wave', 'boss'];

export const soundtrack: Soundtrack = {
  // A charge in D minor, in threes and twos against the beat.
  music: {
    ...MARCH,
    echo: { steps: 3, gain: 0.2 },
    tracks: [
      {
        instrument: lead,
        gain: 0.85,
        notes: `D5 - - A4 - - D5 E5 | F5 - - E5 - - A5 - | F5 - - D5 - - Bb4 D5 | E5 - - G5 - - . . |
          D5 - - A4 - - D5 F5 | A5 - - C6 - - A5 - | Bb5 - A5 G5 - D5 G5 - | A5 - - E5 - - . . |
          D6 - - Bb5 - - F5 Bb5 | C6 - - G5 - - E5 G5 | A5 - C6 F6 - - E6 - | D6 - - A5 - - . . |
          G5 A5 Bb5 D6 - - Bb5 - | F5 G5 A5 Bb5 - - D6 - | C#6 - - A5 - - E5 - | G5 - F5 - E5 - C#5 -`,
      },
      { instrument: bass, gain: 0.62, notes: eachBar(([r]) => `${r}2 . ${r}2 ${r}3 . ${r}2 ${r}3 ${r}2`) },
      { instrument: kick, gain: 0.7, notes: 'x . . x . . x .' },
      { stem: 'drums', instrument: snare, gain: 0.4, notes: '. . x . . . x . | . . x . . x x x' },
      { stem: 'drums', instrument: hat, gain: 0.16, notes: 'x x . x x x . x' },
      {
        stem: 'sparks',
        instrument: glint,
        gain: 0.32,
        notes: eachBar(([, a, b, c]) => [c, b, a, c, b, a, b, c].join(' ')),
      },
      {
        stem: 'brass',
        instrument: brass,
        gain: 0.16,
        notes: eachBar(([, a, b, c]) => `${a}+${c} - . ${b}+${c} - . ${a}+${b} .`),
      },
      { stem: 'battle', instrument: tom, gain: 0.45, notes: '. x x . x x . x | . x x . x . x x' },
    ],
  },
  won: {
    ...MARCH,
    tracks: [
      { instrument: lead, notes: 'F5 Bb5 D6 G5 C6 E6 F#6 - - - -' },
      { instrument: brass, gain: 0.4, notes: 'Bb3+F4 - - C4+G4 - - D4+A4 - - - -' },
    ],
  },
  lost: {
    ...MARCH,
    tracks: [
      { instrument: lead, notes: '. A5 - F5 - Eb5 - D5 - - -' },
      { instrument: brass, gain: 0.4, notes: '. D3+A3 - - - Eb3+Bb3 - D3+A3 - - -' },
    ],
  },
  effects: {
    ...Object.fromEntries(Object.entries(original.effects).filter(([name]) => BORROWED.includes(name))),
    // The guns never stop, so they are the quietest thing heard.
    pew: [{ wave: 'triangle', hz: 1100, toHz: 420, seconds: 0.06, gain: 0.07 }],
    tick: [{ wave: 'square', hz: 240, toHz: 170, seconds: 0.035, gain: 0.07 }],
    salvage: [{ wave: 'sine', hz: 880, seconds: 0.1, gain: 0.11, decay: 3, fm: { ratio: 3, index: 0.5 } }],
    graze: [{ wave: 'sine', hz: 1300, toHz: 1900, seconds: 0.05, gain: 0.09 }],
    escaped: [{ wave: 'triangle', hz: 440, toHz: 220, seconds: 0.3, gain: 0.16 }],
    charged: chime([1175, 1760, 2349], 0.05),
    clear: chime([587, 740, 880, 1175, 1480], 0.08),
    beam: [{ wave: 'saw', hz: 110, seconds: 0.55, gain: 0.16, decay: 0.7, fm: { ratio: 2.01, index: 3 } }],
    nova: [
      { wave: 'noise', seconds: 0.9, gain: 0.5, filter: { type: 'band', hz: 300, toHz: 5000 } },
      { wave: 'sine', hz: 220, toHz: 40, seconds: 0.7, gain: 0.45 },
    ],
  },
};

/** Each sector's key and pace, in semitones. */
const SHIFTS = [0, -2, 1, -1, 2];

/** Voices join as the multiplier climbs, and war drums beat for a boss. */
export function loopLevels(state: ArmadaState): LoopLevels {
  const { multiplier } = state;
  const from = (least: number) => ({ gain: multiplier >= least ? 1 : 0 });
  return {
    music: { gain: 1, pitch: semitones(SHIFTS[(state.stage >> 1) % SHIFTS.length] ?? 0) },
    drums: from(2),
    sparks: from(4),
    brass: from(6),
    battle: { gain: isBossStage(state) ? 1 : 0 },
  };
}
