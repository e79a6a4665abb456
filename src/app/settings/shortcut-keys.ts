const LETTERS = { M: 'mute', F: 'fullscreen', R: 'restart', P: 'pause' } as const;

export type Shortcut = (typeof LETTERS)[keyof typeof LETTERS];

/** A shortcut goes by the letter on its key, or by the key's place where that has a letter of another script. */
export function shortcutOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): Shortcut | undefined {
  const otherScript = /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u.test(key);
  const letter = otherScript ? code.replace(/^Key/, '') : key.toUpperCase();
  return Object.entries(LETTERS).find(([each]) => each === letter)?.[1];
}
