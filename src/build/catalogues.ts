import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import { parse } from '@messageformat/parser';
import { normalizePath, type Plugin } from 'vite';
import type { Source } from '../words/catalogue.ts';

const SRC = resolve('src');
const CATALOGUE = /[/.]words\.ts$/;
const TEST_LANGUAGE = 'virtual:test-language';

const isCatalogue = (path: string): boolean => CATALOGUE.test(path);
const nameOf = (path: string): string => normalizePath(relative(SRC, path)).replace(CATALOGUE, '');

function readCatalogue(path: string): Source {
  const literal = /^export const words = catalogue\((.*)\);\s*$/ms.exec(readFileSync(path, 'utf8'))?.[1];
  if (!literal) throw new Error(`${path} must hold “export const words = catalogue({ … });” and nothing else.`);
  return runInNewContext(`(${literal})`, {}, path) as Source;
}

const flatten = (id: string, part: string | Source): [string, string][] =>
  typeof part === 'string'
    ? [[id, part]]
    : Object.entries(part).flatMap(([key, each]) => flatten(`${id}.${key}`, each));

/** Every English message, with its id. */
export const allMessages = (): [string, string][] =>
  readdirSync(SRC, { recursive: true, encoding: 'utf8' })
    .map((path) => normalizePath(join(SRC, path)))
    .filter(isCatalogue)
    .sort()
    .flatMap((path) => flatten(nameOf(path), readCatalogue(path)));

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
          return compile(Object.fromEntries(allMessages().map(([id, message]) => [id, toTestLanguage(message)])));
        if (!isCatalogue(path)) return null;
        const bind = `import { bind } from ${JSON.stringify(normalizePath(join(SRC, 'words/language.ts')))};`;
        const exported = `export const words = /* @__PURE__ */ bind('${nameOf(path)}', `;
        return `${bind}\n${compile(readCatalogue(path)).replace('export default ', exported)});`;
      },
    },
  };
}
