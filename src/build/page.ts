import { createHash } from 'node:crypto';
import type { Plugin, Rolldown } from 'vite';
import { readAddress } from '../app/pages/address.ts';
import { firstParts, matchLanguage } from '../words/choosing.ts';
import type { Languages } from './languages.ts';

/** A chunk and all that it imports, but for what the page loads anyway. */
function filesOf(bundle: Rolldown.OutputBundle, name: string, found = new Set<string>()): Set<string> {
  const chunk = bundle[name];
  if (chunk?.type !== 'chunk' || chunk.isEntry || found.has(name)) return found;
  found.add(name);
  for (const imported of chunk.imports) filesOf(bundle, imported, found);
  return found;
}

const entryOf = (bundle: Rolldown.OutputBundle): Rolldown.OutputChunk | undefined =>
  Object.values(bundle).find((chunk): chunk is Rolldown.OutputChunk => chunk.type === 'chunk' && chunk.isEntry);

const FONT_FACE = /@font-face\{.*?\}/g;

/**
 * Takes the styles out of the bundle. In the page they arrive while the line would be idle, waiting for the scripts.
 * The fonts are set apart for `app/root/fonts.ts`.
 */
function takeStyles(bundle: Rolldown.OutputBundle): { styles: string; fonts: string } {
  const sheets = Object.values(bundle).filter((file): file is Rolldown.OutputAsset => file.fileName.endsWith('.css'));
  for (const { fileName } of sheets) delete bundle[fileName];
  const all = sheets.map(({ source }) => String(source).replaceAll('url(./', 'url(./assets/')).join('');
  return { styles: all.replace(FONT_FACE, ''), fonts: all.match(FONT_FACE)?.join('') ?? '' };
}

/**
 * Without this, a link to a game would ask for the game's code only after the app's had arrived and run. A browser asks
 * a host for six files at a time, so the page's own, which is the largest, goes first.
 */
function preloadFirstFrame(bundle: Rolldown.OutputBundle): string {
  const games = Object.values(bundle).flatMap((chunk) => {
    if (chunk.type !== 'chunk') return [];
    const id = chunk.moduleIds
      .map((path) => /\/games\/([\w-]+(?:\/[\w-]+)?)\/index\.ts$/.exec(path)?.[1])
      .find(Boolean);
    return id ? [[id, [...filesOf(bundle, chunk.fileName)]]] : [];
  });
  const wanted = "games.get(game + '/' + new URLSearchParams(query).get('mode')) ?? games.get(game) ?? []";
  return `const games = new Map(${JSON.stringify(games)}), { game, query } = address; ['${entryOf(bundle)?.fileName}', ...(${wanted})].map(preload);`;
}

/** The same for the words that the first screen needs. Where storage is blocked, naming it throws. */
function preloadWords({ offered, folder, parts }: Languages): string {
  const chosen = `let chosen; try { chosen = JSON.parse(localStorage.getItem('highwater:language')); } catch {}`;
  const id = `(${matchLanguage.toString()})(${JSON.stringify(Object.keys(offered))}, [chosen, ...navigator.languages]) ?? 'en'`;
  const needed = `(${firstParts.toString()})(${JSON.stringify(parts)}, address)`;
  return `${chosen} const id = ${id}; if (id !== 'en') for (const part of ${needed}) link({ rel: 'preload', as: 'fetch', href: '${folder}/' + id + '/' + part + '.json' });`;
}

/** React and the play screen are asked for last, so that they wait for a first frame's small files. */
function preloadApp(bundle: Rolldown.OutputBundle): string {
  const app = Object.values(bundle).find(
    (chunk) => chunk.type === 'chunk' && chunk.moduleIds.some((path) => path.endsWith('/root/start.tsx')),
  );
  return `${JSON.stringify([...filesOf(bundle, app?.fileName ?? '')])}.map(preload);`;
}

function preloadScript(bundle: Rolldown.OutputBundle, languages: Languages): string {
  const link =
    "(props) => document.head.appendChild(Object.assign(document.createElement('link'), { crossOrigin: '' }, props))";
  return `{ const address = (${readAddress.toString()})(location.hash), link = ${link}, preload = (href) => link({ rel: 'modulepreload', href }); ${preloadFirstFrame(bundle)} ${preloadWords(languages)} ${preloadApp(bundle)} }`;
}

const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** Finishes the built page: a policy that allows no outside request, and an early start for the game in the address. */
export function finishPage(languages: Languages): Plugin {
  return {
    name: 'finish-page',
    apply: 'build',
    transformIndexHtml(html, { bundle = {} }) {
      const [script, { styles, fonts }] = [preloadScript(bundle, languages), takeStyles(bundle)];
      const policy = `default-src 'self'; script-src 'self' ${hashOf(script)}; style-src 'self' ${hashOf(styles)} ${hashOf(fonts)}; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'`;
      const tags = [`<meta http-equiv="Content-Security-Policy" content="${policy}" />`, `<script>${script}</script>`];
      return html
        .replace('</title>', () => ['</title>', ...tags].join('\n    '))
        .replace(
          /<link rel="stylesheet".*?>/,
          () => `<style>${styles}</style><style id="fonts" media="not all">${fonts}</style>`,
        );
    },
  };
}
