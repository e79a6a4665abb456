/** Why the rules cannot take a tuning or a level. Its message is under this id among the game's `words.problems`. */
export interface Problem {
  id: string;
  /** The knob at fault. */
  knob?: string;
  /** The message's arguments. */
  values?: Readonly<Record<string, number>>;
}
