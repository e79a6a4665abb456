import { join, resolve } from 'node:path';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import { parse } from '@messageformat/parser';
import { normalizePath, type Plugin } from 'vite';
import type { Source } from '../words/catalogue.ts';
import { CATALOGUE, catalogueName, idOf, readCatalogue, readEnglish } from './messages.ts';

const SRC = resolve('src');
const TEST_LANGUAGE = 'virtual:test-language';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ';

/** Every letter accented and every vowel doubled, which makes a message about a third longer. */
export function toTestLanguage(message: string): string {
  const letters = Array.from({ length: message.length }, (_, i) => message.charAt(i));
  const accent = (tokens: ReturnType<typeof parse> | { type: 'octothorpe' }[]): void => {
    for (const token of tokens) {
      if ('cases' in token) for (const each of token.cases) accent(each.tokens as typeof tokens);
      if (token.type !== 'content') continue;
      for (let i = token.ctx.offset; i < token.ctx.offset + token.ctx.text.length; i++) {
        const letter = message.charAt(i);
        letters[i] = (ACCENTED[PLAIN.indexOf(letter)] ?? letter).repeat('aeiou'.includes(letter) ? 2 : 1);
      }
    }
  };
  accent(parse(message));
  return letters.join('');
}

const compile = (source: Source): string => compileModule(new MessageFormat('en', { returnType: 'values' }), source);

/** Compiles each catalogue to plain functions, and makes the test language from them all. */
export function compileWords(): Plugin {
  return {
    name: 'compile-words',
    resolveId: { filter: { id: /^virtual:test-language$/ }, handler: () => `\0${TEST_LANGUAGE}` },
    load: {
      filter: { id: [CATALOGUE, /virtual:test-language$/] },
      handler(path) {
        if (path === `\0${TEST_LANGUAGE}`)
          return compile(Object.fromEntries(readEnglish().map((each) => [idOf(each), toTestLanguage(each.text)])));
        if (!CATALOGUE.test(path)) return null;
        const bind = `import { bind } from ${JSON.stringify(normalizePath(join(SRC, 'words/language.ts')))};`;
        const exported = `export const words = /* @__PURE__ */ bind('${catalogueName(path)}', `;
        return `${bind}\n${compile(readCatalogue(path)).replace('export default ', exported)});`;
      },
    },
  };
}
