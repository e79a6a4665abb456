/** Something that cannot be taken or done. Its message says why, in words for the player. */
export class Refusal extends Error {}
