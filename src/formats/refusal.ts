/** Something that cannot be taken or done. Its message says why, in words for the player. */
export class Refusal extends Error {
  /** A heading, for one that takes up a whole page. */
  readonly title: string | undefined;

  constructor(message: string, title?: string) {
    super(message);
    this.title = title;
  }
}
