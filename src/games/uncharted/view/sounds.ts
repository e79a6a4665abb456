import type { Sound, Soundtrack, Voice } from '../../../runtime/audio/sound';

/** Two reeds a little apart, which beat as a squeezebox's do. */
export const concertina: Sound = [
  { wave: 'saw', attack: 0.025, decay: 0.35, gain: 0.5, filter: { type: 'low', hz: 2100 } },
  { wave: 'square', hz: 1.006, attack: 0.03, decay: 0.35, gain: 0.3, filter: { type: 'low', hz: 1600 } },
];
export const whistle: Sound = [{ wave: 'sine', hz: 2, attack: 0.04, decay: 0.5, vibrato: { hz: 5.5, depth: 0.008 } }];
export const bass: Sound = [
  { wave: 'triangle', seconds: 0.5, decay: 1.8 },
  { wave: 'saw', seconds: 0.25, gain: 0.35, filter: { type: 'low', hz: 700, toHz: 180 } },
];
export const lute: Sound = [{ wave: 'saw', seconds: 0.24, decay: 3, filter: { type: 'low', hz: 2400, toHz: 500 } }];

export const thud = (hz: number, seconds: number, gain: number, at = 0): Voice => ({
  wave: 'sine',
  hz,
  toHz: hz / 3,
  seconds,
  gain,
  at,
});
export const rush = (
  type: 'low' | 'band' | 'high',
  hz: number,
  toHz: number,
  seconds: number,
  gain: number,
  at = 0,
  attack = 0,
): Voice => ({
  wave: 'noise',
  filter: { type, hz, toHz },
  seconds,
  gain,
  at,
  attack,
});
/** A bubble rings higher as it nears the surface. */
const bubbles = (count: number, from: number, gap: number, gain: number): Voice[] =>
  Array.from({ length: count }, (_, i) => {
    const hz = 280 + ((i * 397) % 620);
    return {
      wave: 'sine',
      hz,
      toHz: hz * 1.9,
      at: from + gap * (i + 0.45 * Math.sin(i * 5)),
      seconds: 0.04 + 16 / hz,
      gain,
    };
  });
/** A rough voice through three resonances, as a throat gives. */
const throat = (hz: number, toHz: number, seconds: number): Voice[] =>
  [380, 820, 1900].map((formant, i) => ({
    wave: 'saw',
    hz: hz * (1 + i * 0.013),
    toHz,
    seconds,
    gain: 1 - i * 0.25,
    attack: 0.12,
    decay: 0.9,
    fm: { ratio: 0.49, index: 2.4 },
    vibrato: { hz: 9 + i * 4, depth: 0.05 },
    tremolo: { hz: 27, depth: 0.5 },
    filter: { type: 'band', hz: formant * 1.3, toHz: formant * 0.7, q: 3 },
  }));
export const metal = (hz: number, seconds: number, gain: number, at = 0): Voice[] =>
  [1, 2.02, 2.76, 4.1].map((ratio) => ({
    wave: 'sine',
    hz: hz * ratio,
    seconds: seconds / ratio ** 0.5,
    gain: gain / ratio,
    decay: 4,
    at,
  }));

const CHORDS = { d: 'A3+D4+F4', C: 'G3+C4+E4', F: 'A3+C4+F4', g: 'Bb3+D4+G4', A: 'A3+C#4+E4', B: 'Bb3+D4+F4' };
const BARS = ['d', 'd', 'C', 'C', 'd', 'B', 'A', 'd', 'F', 'C', 'g', 'd', 'B', 'F', 'A', 'd'] as const;
const VERSE = `D4 - E4 F4 - A4 | D5 - A4 F4 - A4 | G4 - E4 C4 - E4 | G4 A4 G4 E4 - C4 |
  D4 - E4 F4 - A4 | Bb4 - D5 F5 - D5 | E5 - C#5 A4 G4 E4 | D4 - - - . A4 |`;
const CHORUS = `C5 - C5 F5 - C5 | E5 D5 C5 G4 - - | Bb4 - Bb4 D5 - Bb4 | A4 G4 F4 D4 - A4 |
  Bb4 C5 D5 F5 - D5 | C5 - A4 F4 G4 A4 | E5 - D5 C#5 B4 C#5 | D5 - - - . .`;
const JIG = { stepsPerBeat: 3, beatsPerBar: 2 };

export const soundtrack: Soundtrack = {
  // A shanty in D minor and six-eight time. A whistle joins the chorus.
  music: {
    ...JIG,
    beatsPerMinute: 92,
    tracks: [
      { instrument: concertina, notes: `${VERSE} ${CHORUS}` },
      { instrument: whistle, gain: 0.16, notes: '. '.repeat(48) + CHORUS },
      {
        instrument: bass,
        gain: 0.7,
        notes:
          'D2 A2 D3 A2 C3 G2 C3 E2 D2 A2 Bb2 F2 A2 E2 D2 D3 F2 A2 C3 E2 G2 Bb2 D3 A2 Bb2 D3 F2 C3 A2 E2 D2 A2 '.replaceAll(
            ' ',
            ' . . ',
          ),
      },
      {
        instrument: lute,
        gain: 0.13,
        notes: BARS.map((bar) => `. ${CHORDS[bar]} ${CHORDS[bar]} . . ${CHORDS[bar]}`).join(' | '),
      },
      {
        instrument: [thud(130, 0.2, 1), rush('low', 900, 200, 0.08, 0.6)],
        gain: 0.5,
        notes: 'x . . x . . | x . . x . x',
      },
      { instrument: [rush('high', 6000, 7000, 0.09, 1)], gain: 0.13, notes: '. . x x . x' },
    ],
  },
  won: {
    ...JIG,
    beatsPerMinute: 120,
    tracks: [
      { instrument: concertina, notes: 'A4 D5 E5 F#5 - D5 | G5 F#5 E5 A4+C#5 - E5 | F#4+A4+D5 - - - - -' },
      { instrument: bass, notes: 'D2 . . D3 . . | G2 . . A2 . . | D2 . . . . .' },
    ],
  },
  lost: {
    ...JIG,
    beatsPerMinute: 76,
    tracks: [
      { instrument: concertina, notes: '. A4 G4 F4 - E4 | Eb4 - C#4 A3+D4 - -' },
      { instrument: bass, notes: 'D2 . . Bb2 . . | A2 . . D2 . .' },
    ],
  },
  effects: {
    roar: [...throat(104, 58, 1.1), rush('band', 900, 350, 1.1, 0.5, 0, 0.15), thud(80, 1, 0.3)],
    groan: [...throat(170, 44, 1.3), thud(110, 0.4, 0.4)],
    hit: [thud(170, 0.2, 0.45), rush('low', 3200, 240, 0.28, 0.55), rush('band', 1100, 420, 0.09, 0.5, 0.03)],
    splash: [
      thud(260, 0.08, 0.15),
      rush('band', 900, 2600, 0.42, 0.5, 0, 0.025),
      rush('high', 5200, 3600, 0.5, 0.08, 0.06, 0.08),
      ...bubbles(4, 0.1, 0.07, 0.05),
    ],
    crash: [
      thud(110, 0.6, 0.7),
      rush('low', 2400, 160, 0.9, 0.9),
      ...[0, 0.05, 0.13, 0.18, 0.29].map((at) => rush('band', 2600 - at * 5000, 700, 0.05, 0.9, at)),
      {
        wave: 'saw',
        hz: 38,
        toHz: 22,
        at: 0.25,
        seconds: 0.6,
        gain: 0.7,
        attack: 0.1,
        filter: { type: 'band', hz: 760, toHz: 480, q: 7 },
      },
    ],
    bubbles: [...bubbles(26, 0, 0.075, 0.16), rush('low', 520, 140, 2.1, 0.5, 0, 0.4)],
    clang: [...metal(610, 0.3, 0.2), rush('high', 3000, 3000, 0.03, 0.3)],
    whoosh: [rush('band', 300, 1700, 0.55, 0.8, 0, 0.25)],
    bell: [...metal(880, 0.9, 0.1), ...metal(880, 0.9, 0.08, 0.2)],
  },
  loops: {
    // A steady deep, and three breakers that each swell, fall and hiss away.
    waves: [
      { ...rush('low', 320, 320, 11, 0.3), decay: 0 },
      ...[0.2, 3.9, 7].flatMap((at) => [
        rush('low', 1300 - at * 50, 380, 3.8, 0.36, at, 1.3),
        rush('band', 2600, 5200, 2.8, 0.09, at + 1.1, 0.5),
      ]),
    ],
  },
};
