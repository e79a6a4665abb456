// Messages are compiled to plain data (compile.ts), so that a language can be fetched, and handed to a worker.

export type Message = string | readonly Piece[];

/** Text, or an argument's name and what to do with its value. */
export type Piece =
  | string
  | readonly [name: string, kind?: 'number' | 'percent']
  | readonly [name: string, kind: 'plural' | 'select', cases: Readonly<Record<string, Message>>];

export type Values = Readonly<Record<string, unknown>>;

/** Without these marks, a name or a figure that runs the other way would take the words beside it along. */
export function isolate(text: string): string {
  // Left to find the direction itself, a browser would skip any text that is isolated already.
  const opening = /^\P{L}*\p{Script=Arabic}/u.test(text) ? '\u2067' : '\u2068';
  return `${opening}${text}\u2069`;
}

/** The message's text and arguments, in order. An argument that is neither text nor a number is passed on as it is. */
export function fill(message: Message, values: Values, reading: { locale: string; dir: 'ltr' | 'rtl' }): unknown[] {
  if (typeof message === 'string') return [message];
  const { locale, dir } = reading;
  return message.flatMap((piece) => {
    if (typeof piece === 'string') return piece;
    const value = values[piece[0]];
    if (piece.length === 3) {
      const [, kind, cases] = piece;
      const exact = cases[kind === 'plural' ? `=${Number(value)}` : String(value)];
      const form = kind === 'plural' ? new Intl.PluralRules(locale).select(Number(value)) : 'other';
      return fill(exact ?? cases[form] ?? cases.other ?? '', values, reading);
    }
    if (typeof value === 'string') return dir === 'rtl' && value ? isolate(value) : value;
    if (typeof value !== 'number') return [value];
    if (piece[1]) return value.toLocaleString(locale, piece[1] === 'percent' ? { style: 'percent' } : undefined);
    // A bare whole number needs no `Intl`, whose first use would hold up a game's first frame.
    return Number.isInteger(value) ? String(value) : value.toLocaleString(locale, { useGrouping: false });
  });
}
