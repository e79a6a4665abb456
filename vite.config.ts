import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { compileWords } from './src/build/catalogues.ts';
import { slimFonts } from './src/build/fonts.ts';
import { OWN_FONTS, readLanguages, serveLanguages } from './src/build/languages.ts';
import { finishPage } from './src/build/page.ts';
import { plainImports } from './src/build/plain-imports.ts';

const languages = readLanguages();

const offline = VitePWA({
  registerType: 'prompt',
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Highwater Arcade',
    short_name: 'Highwater',
    description: 'Seven small games on a seaside pier, with high scores that last.',
    theme_color: '#12294a',
    background_color: '#12294a',
    icons: [192, 512].flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  },
  workbox: {
    cacheId: 'highwater',
    globPatterns: ['**/*.{html,js,css,woff2,svg}', 'icon-192.png'],
    // Only the language in use is kept, with its fonts.
    importScripts: [`${languages.folder}/keep.js`],
    globIgnores: [`${languages.folder}/**`, ...Object.values(OWN_FONTS).map((subset) => `**/*-${subset}-*`)],
    // Routes are in the hash, so the worker answers for the arcade's own address alone, with any query.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

// docs/hosting.md names these, and what sets each.
const OLDEST_BROWSERS = ['chrome111', 'edge111', 'firefox125', 'safari16.4', 'ios16.4'];

// Each request costs a slow connection a round trip, so what draws a first frame is one file, and so are the small parts
// that games share, and what makes a game playable. The rest splits where it is imported: see docs/architecture.md.
const groups = [
  { name: 'opening', tags: ['$initial' as const] },
  {
    name: 'shared',
    test: /\/src\/(sim\/(encore|formulas|sweep|steering)|runtime\/(art|outfits|text|particle-sprites|audio\/(notes|synth)|input\/controls)|games\/(captions|contract|logic|words|legend|previews|steering))\.ts$/,
  },
  { name: 'start', test: /\/src\/app\/root\/start\.tsx$/ },
];

const inJsdom = { environment: 'jsdom', setupFiles: ['tests/screens/setup.ts'] };
const [NODE_ALONE, SCREENS_ALONE] = [
  ['tests/contract/beat.test.ts'],
  ['tests/words/*.tsx', 'tests/screens/update.test.tsx'],
];

// Loading the games or the app takes longer than most files' tests, so those that mock no module share one copy.
const testProjects = [
  { name: 'units', include: ['src/**/*.test.ts', ...NODE_ALONE] },
  { name: 'games', include: ['tests/**/*.test.ts'], exclude: NODE_ALONE, isolate: false },
  { name: 'pages', include: SCREENS_ALONE, ...inJsdom },
  {
    name: 'screens',
    include: ['tests/**/*.test.tsx'],
    exclude: SCREENS_ALONE,
    isolate: false,
    ...inJsdom,
    setupFiles: [...inJsdom.setupFiles, 'tests/screens/tidying.ts'],
  },
];

export default defineConfig(({ isSsrBuild }) =>
  // `vite build --ssr` makes the package's command; every other use is the app.
  isSsrBuild
    ? {
        publicDir: false,
        build: { outDir: 'bin', rolldownOptions: { input: { 'highwater-arcade': 'src/serve/main.ts' } } },
      }
    : {
        base: './',
        plugins: [react(), compileWords(), serveLanguages(languages), slimFonts(), finishPage(languages), offline],
        build: {
          target: OLDEST_BROWSERS,
          license: { fileName: 'library-licences.md' },
          assetsInlineLimit: 0,
          cssCodeSplit: false,
          modulePreload: { polyfill: false },
          rolldownOptions: { checks: { bundlerTimings: false }, output: { codeSplitting: { groups } } },
        },
        worker: { format: 'es', plugins: () => [compileWords()] },
        test: {
          testTimeout: 60_000,
          hookTimeout: 60_000,
          maxWorkers: '100%',
          projects: testProjects.map((test) => ({ extends: true, plugins: [plainImports()], test })),
        },
      },
);
