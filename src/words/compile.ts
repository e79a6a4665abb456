import { parse } from '@messageformat/parser';
import type { Compiled } from './language.ts';
import type { Message, Piece } from './message.ts';

export interface Source {
  readonly [key: string]: string | Source;
}

export type Token = ReturnType<typeof parse>[number] | { type: 'octothorpe' };

/** `count` is the argument that `#` stands for. */
function toMessage(tokens: readonly Token[], count = ''): Message {
  const pieces = tokens.map((token): Piece => {
    if (token.type === 'content') return token.value;
    if (token.type === 'octothorpe') return [count, 'number'];
    if (token.type === 'argument') return [token.arg];
    if (token.type === 'function' && token.key === 'number') {
      const [style] = token.param ?? [];
      if (!style) return [token.arg, 'number'];
      if (style.type === 'content' && style.value.trim() === 'percent') return [token.arg, 'percent'];
    }
    if ((token.type === 'plural' || token.type === 'select') && !token.pluralOffset) {
      const inner = token.type === 'plural' ? token.arg : count;
      const cases = token.cases.map((each) => [each.key, toMessage(each.tokens, inner)]);
      return [token.arg, token.type, Object.fromEntries(cases)];
    }
    throw new Error(`{${token.arg}} can only be plain, a number, a percent, a plural or a select.`);
  });
  return pieces.every((piece) => typeof piece === 'string') ? pieces.join('') : pieces;
}

export const compileMessage = (text: string): Message => toMessage(parse(text));

export const compileCatalogue = (source: string | Source): Compiled =>
  typeof source === 'string'
    ? compileMessage(source)
    : Object.fromEntries(Object.entries(source).map(([key, each]) => [key, compileCatalogue(each)]));
