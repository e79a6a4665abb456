// Sounds and tunes are plain data. `synth.ts` turns them into samples.

/** One oscillator with its envelope. A sound is a few of them together. */
export interface Voice {
  wave: 'sine' | 'triangle' | 'square' | 'saw' | 'noise';
  /** The pitch. In an instrument it is a multiple of the note's pitch. */
  hz?: number;
  /** Where the pitch has glided to by the end. */
  toHz?: number;
  /** Its length. In an instrument, leave it out to last as long as the note. */
  seconds?: number;
  /** Seconds before it starts. */
  at?: number;
  gain?: number;
  /** Seconds to reach full level. */
  attack?: number;
  /** How sharply it dies away: 0 holds until the end, 1 fades evenly, 4 is a pluck. The default is 2. */
  decay?: number;
  filter?: { type: 'low' | 'band' | 'high'; hz: number; toHz?: number; q?: number };
  /** `depth` is a share of the pitch. */
  vibrato?: { hz: number; depth: number };
  /** `depth` is a share of the level. */
  tremolo?: { hz: number; depth: number };
  /** Frequency modulation that fades with the voice, for bells, brass and growls. */
  fm?: { ratio: number; index: number };
}

export type Sound = readonly Voice[];

export interface Track {
  instrument: Sound;
  /**
   * One word a step: a note (`C4`, `F#3`, `Bb2`), a chord (`C4+E4+G4`), `x` for an unpitched hit (voices then give
   * their own hertz), `-` to hold the last note and `.` to rest. `|` marks bars for the eye. A short track repeats.
   */
  notes: string;
  gain?: number;
  /** In `music` only: the track is silent until `loopLevels` gives a gain under this name. Tracks may share one. */
  stem?: string;
}

export interface Tune {
  beatsPerMinute: number;
  stepsPerBeat: number;
  beatsPerBar: number;
  /** Delays every second step by this share of a step. */
  swing?: number;
  echo?: { steps: number; gain: number };
  tracks: readonly Track[];
}

/** All that a game sounds. Tunes are brought to one loudness, and no sound is let past one peak. */
export interface Soundtrack {
  music: Tune;
  won: Tune;
  lost: Tune;
  effects: Readonly<Record<string, Sound>>;
  /** Sounds that go round without a seam, such as waves or a hum. Give their voices `decay: 0`. */
  loops?: Readonly<Record<string, Sound>>;
}
