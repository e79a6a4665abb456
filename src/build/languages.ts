import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { compileMessage } from '../words/compile.ts';
import { keepLanguages } from './keep-languages.ts';
import { idOf, partOf, readEnglish, readTranslation, translatedLocales } from './messages.ts';
import { faultsOf } from './translation-faults.ts';

const NAMES = {
  en: 'English',
  es: 'Español',
  'pt-BR': 'Português (Brasil)',
  fr: 'Français',
  de: 'Deutsch',
  ru: 'Русский',
  'zh-Hans': '简体中文',
  ar: 'العربية',
};

/** Fonts that only one language needs, and that are kept with it. */
export const OWN_FONTS: Readonly<Record<string, string>> = { ru: 'cyrillic' };

/** The app's catalogues that play can do without. Code that says them is loaded `withAllWords`. */
const BEYOND_PLAY =
  /^(app\/(screens\/(?!play$)|exchange|root|workshop|play\/resolve|rivals\/verdict|runs\/(progress|resuming))|formats\/|trail)/;

const fileOf = (catalogue: string): string =>
  BEYOND_PLAY.test(catalogue) ? 'screens' : partOf(catalogue).replace(/^app$/, 'play');

export interface Languages {
  offered: Record<string, string>;
  folder: string;
  parts: string[];
  /** What is served, by its path in the folder. */
  files: Map<string, string>;
}

export function readLanguages(): Languages {
  const english = readEnglish();
  const parts = [...new Set(english.map(({ catalogue }) => fileOf(catalogue)))];
  const translated = translatedLocales();
  const files = translated.flatMap((id) => {
    const translation = readTranslation(id);
    // While a message is being reworded it is said in English, since its arguments may have changed.
    const faulty = new Set(faultsOf(id, english, translation).map(({ message }) => idOf(message)));
    return parts.map((part) => {
      const messages = translation
        .filter((message) => !faulty.has(idOf(message)) && fileOf(message.catalogue) === part)
        .map((message) => [idOf(message), compileMessage(message.text)]);
      return [`${id}/${part}.json`, JSON.stringify(Object.fromEntries(messages))] as const;
    });
  });
  // Hosts let browsers keep assets for good, so the folder is named after all that is in it. The manifest pins the fonts.
  const contents = JSON.stringify([files, keepLanguages.toString(), readFileSync('package.json', 'utf8')]);
  return {
    offered: Object.fromEntries(Object.entries(NAMES).filter(([id]) => id === 'en' || translated.includes(id))),
    folder: `assets/words-${createHash('sha256').update(contents).digest('hex').slice(0, 8)}`,
    parts,
    files: new Map(files),
  };
}

/** Serves each language's files, and the script with which the service worker keeps the one in use. */
export function serveLanguages({ offered, folder, parts, files }: Languages): Plugin {
  return {
    name: 'serve-languages',
    resolveId: { filter: { id: /^virtual:languages$/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /virtual:languages$/ },
      handler: () => `export const { offered, folder, parts } = ${JSON.stringify({ offered, folder, parts })};`,
    },
    configureServer({ middlewares }) {
      middlewares.use(`/${folder}`, ({ url = '' }, response) => response.end(files.get(url.slice(1))));
    },
    generateBundle(_, bundle) {
      for (const [path, source] of files) this.emitFile({ type: 'asset', fileName: `${folder}/${path}`, source });
      const kept = translatedLocales().map((id) => [
        id,
        [
          ...parts.map((part) => `${folder}/${id}/${part}.json`),
          ...Object.keys(bundle).filter((name) => id in OWN_FONTS && name.includes(`-${OWN_FONTS[id]}-`)),
        ],
      ]);
      const source = `(${keepLanguages.toString()})(self, ${JSON.stringify(Object.fromEntries(kept))});`;
      this.emitFile({ type: 'asset', fileName: `${folder}/keep.js`, source });
    },
  };
}
