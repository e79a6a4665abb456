/** A play address, and the ways on from it. Each of them makes a new play screen. */
export interface Visit {
  /** The whole fragment. */
  address: string;
  params: URLSearchParams;
  restart(): void;
  /** Goes to an address in this one's place in the history, so that Back leads to where the player came from. */
  replace(to: string): void;
}
