import { rowOf } from '../../../../sim/encore';
import type { LoopLevels } from '../../../../runtime/art';
import { semitones } from '../../../../runtime/audio/notes';
import type { Soundtrack } from '../../../../runtime/audio/sound';
import { nth } from '../../lists';
import { bass, concertina, lute, metal, rush, soundtrack as original, thud, whistle } from '../../view/sounds';
import { BREEDS } from '../bestiary';
import type { Odyssey } from '../state';

/** Each chord's root and fifth, and three notes above them. */
const CHORDS = {
  e: ['E2', 'B2', 'B3', 'E4', 'G4'],
  D: ['D2', 'A2', 'A3', 'D4', 'F#4'],
  G: ['G2', 'D3', 'B3', 'D4', 'G4'],
  C: ['C2', 'G2', 'C4', 'E4', 'G4'],
  B: ['B2', 'F#2', 'B3', 'D#4', 'F#4'],
  a: ['A2', 'E2', 'A3', 'C4', 'E4'],
};
const { e, D, G, C, B, a } = CHORDS;
const BARS = [e, e, D, D, e, C, B, e, G, D, a, e, C, G, B, e];
const figure = (notes: (chord: string[]) => string): string => BARS.map(notes).join(' | ');

const TUNE = `E4 - E4 F#4 G4 - B4 - | E5 - D5 B4 G4 - E4 - | D4 - F#4 A4 D5 - A4 F#4 | A4 G4 F#4 E4 D4 - - . |
  E4 - G4 B4 E5 - F#5 - | G5 - E5 C5 G4 - C5 - | B4 - D#5 - F#5 E5 D#5 B4 | E5 - - - . . B4 C5 |
  D5 - D5 B4 G5 - D5 - | F#5 E5 D5 - A4 - - . | C5 - C5 A4 E5 - C5 - | B4 A4 G4 - E4 - - . |
  G4 A4 B4 C5 E5 - G5 - | D5 - B4 - G4 A4 B4 - | F#5 - D#5 B4 A4 G4 F#4 - | E4 - - - - - . .`;

export const soundtrack: Soundtrack = {
  ...original,
  // A hauling song in E minor, four to the bar.
  music: {
    beatsPerMinute: 120,
    stepsPerBeat: 2,
    beatsPerBar: 4,
    tracks: [
      { instrument: concertina, gain: 0.85, notes: TUNE },
      { instrument: bass, gain: 0.7, notes: figure(([root, fifth]) => `${root} . . . ${fifth} . . .`) },
      {
        stem: 'lute',
        instrument: lute,
        gain: 0.24,
        notes: figure(([, , x, y, z]) => `. ${x} ${y} ${z} . ${z} ${y} ${x}`),
      },
      { stem: 'drums', instrument: [thud(120, 0.22, 1)], gain: 0.55, notes: 'x . . x x . . . | x . . x x . x x' },
      { stem: 'drums', instrument: [rush('high', 5000, 7000, 0.08, 1)], gain: 0.14, notes: '. . x . . . x x' },
      { stem: 'whistle', instrument: whistle, gain: 0.2, notes: TUNE },
    ],
  },
  effects: {
    ...original.effects,
    gun: [thud(120, 0.12, 0.25), ...metal(330, 0.12, 0.05)],
    dud: [rush('band', 1800, 900, 0.05, 0.5), thud(300, 0.04, 0.12)],
    hiss: [rush('high', 5000, 2500, 1.2, 0.25, 0, 0.03), ...metal(190, 0.3, 0.15)],
    windup: [
      { wave: 'saw', hz: 70, toHz: 210, seconds: 0.9, attack: 0.6, gain: 0.2, filter: { type: 'low', hz: 800 } },
    ],
    feint: [{ wave: 'triangle', hz: 520, toHz: 300, seconds: 0.6, gain: 0.16, vibrato: { hz: 11, depth: 0.08 } }],
    gape: metal(1320, 0.2, 0.16),
    stagger: [thud(140, 0.35, 0.5), ...metal(440, 0.6, 0.16), ...metal(660, 0.6, 0.12, 0.07)],
    coin: metal(1980, 0.14, 0.06),
    till: [0, 0.07, 0.14].flatMap((at, i) => metal(990 + i * 330, 0.3, 0.08, at)),
  },
};

/** Each sea has its key. Voices join as the streak climbs, and a beast brings the drums. */
export function loopLevels(state: Odyssey): LoopLevels {
  const { streak, foe, stop } = state;
  const beast = foe !== null && BREEDS[foe.breed].beast !== undefined;
  return {
    music: { gain: 1, pitch: semitones(nth([0, -2, 1], rowOf(state)) + (beast ? 2 : 0)) },
    lute: { gain: streak >= 2 ? 1 : 0 },
    drums: { gain: beast || streak >= 4 ? 1 : 0 },
    whistle: { gain: streak >= 6 ? 1 : 0 },
    waves: { gain: stop.kind === 'storm' ? 1 : 0.4 },
  };
}
