import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { runInNewContext } from 'node:vm';
import type { Source } from '../words/compile.ts';

// English is in the catalogues, beside the code. Each other language is a folder of src/words, with a file for each part:
//
//   { "app/base": { "setup.speed#3fa": "Velocidad: {percent} %" } }
//
// That is the catalogue, the message's keys, and a stamp of the English that was translated, which shows when it is outdated.

const SRC = resolve('src');
export const CATALOGUE = /[/.]words\.ts$/;

export interface Message {
  catalogue: string;
  key: string;
  stamp: string;
  text: string;
}

export const idOf = ({ catalogue, key }: Message): string => `${catalogue}.${key}`;

export const catalogueName = (path: string): string => relative(SRC, path).replaceAll(sep, '/').replace(CATALOGUE, '');

/** The file that holds a catalogue's translations: a game's id, `trail` or `app`. */
export function partOf(catalogue: string): string {
  const [top, game = ''] = catalogue.split('/');
  if (top === 'games' && game && existsSync(join(SRC, top, game))) return game;
  return top === 'trail' ? top : 'app';
}

export function readCatalogue(path: string): Source {
  const literal = /^export const words = catalogue\((.*)\);\s*$/ms.exec(readFileSync(path, 'utf8'))?.[1];
  if (!literal) throw new Error(`${path} must hold “export const words = catalogue({ … });” and nothing else.`);
  return runInNewContext(`(${literal})`, {}, path) as Source;
}

const flatten = (source: Source, prefix = ''): [string, string][] =>
  Object.entries(source).flatMap(([key, each]): [string, string][] =>
    typeof each === 'string' ? [[prefix + key, each]] : flatten(each, `${prefix}${key}.`),
  );

const stampOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 3);

export const readEnglish = (): Message[] =>
  readdirSync(SRC, { recursive: true, encoding: 'utf8' })
    .map((path) => join(SRC, path).replaceAll(sep, '/'))
    .filter((path) => CATALOGUE.test(path))
    .sort()
    .flatMap((path) =>
      flatten(readCatalogue(path)).map(([key, text]) => ({
        catalogue: catalogueName(path),
        key,
        stamp: stampOf(text),
        text,
      })),
    );

export const folderOf = (locale: string): string => join(SRC, 'words', locale);

/** Every language that has a folder, which is all that it takes to offer one. */
export const translatedLocales = (): string[] =>
  readdirSync(folderOf(''), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();

export const translationFiles = (locale: string): string[] =>
  readdirSync(folderOf(locale))
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(folderOf(locale), name));

type Part = Record<string, Record<string, string>>;

export const readTranslation = (locale: string): Message[] =>
  translationFiles(locale)
    .flatMap((path) => Object.entries(JSON.parse(readFileSync(path, 'utf8')) as Part))
    .flatMap(([catalogue, texts]) =>
      Object.entries(texts).map(([stamped, text]) => {
        const [key = '', stamp = ''] = stamped.split('#');
        return { catalogue, key, stamp, text };
      }),
    );

/** The contents of a language's files, by part. */
export function toParts(messages: readonly Message[]): Record<string, Part> {
  const parts: Record<string, Part> = {};
  for (const { catalogue, key, stamp, text } of messages)
    ((parts[partOf(catalogue)] ??= {})[catalogue] ??= {})[`${key}#${stamp}`] = text;
  return parts;
}
