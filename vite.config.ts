import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { slimFonts } from './src/build/fonts.ts';
import { plainImports } from './src/build/imports.ts';
import { finishPage } from './src/build/page.ts';
import { slimRouter } from './src/build/router.ts';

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
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

// What draws a first frame; React and the play screen; the parts of sim and stage that only some games use; then all
// other screens together, so that a tab which has loaded needs nothing more from its build. Games are a chunk each.
const groups = [
  { name: 'opening', test: /src\/(sim|stage|games)\/|root\/opening/, tags: ['$initial' as const] },
  { name: 'first', tags: ['$initial' as const] },
  { name: 'motion', test: /src\/sim\/(sweep|steering|formulas)/ },
  { name: (id: string) => /src\/(?:sim|stage)\/([\w-]+)\.ts$/.exec(id)?.[1] ?? null, debugName: 'shared' },
  { name: 'screens', test: /src\/(app|storage|formats)\// },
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
        plugins: [react(), slimRouter(), slimFonts(), plainImports(), finishPage(), offline],
        build: {
          license: { fileName: 'library-licences.md' },
          cssCodeSplit: false,
          assetsInlineLimit: 0,
          rolldownOptions: { checks: { bundlerTimings: false }, output: { codeSplitting: { groups } } },
        },
        worker: { format: 'es' },
        test: {
          testTimeout: 60_000,
          maxWorkers: '100%',
          projects: [
            { extends: true, test: { name: 'node', include: ['{src,tests}/**/*.test.ts'] } },
            {
              extends: true,
              test: {
                name: 'screens',
                include: ['tests/**/*.test.tsx'],
                environment: 'jsdom',
                setupFiles: 'tests/screens/setup.ts',
              },
            },
          ],
        },
      },
);
