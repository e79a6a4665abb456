import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

export default defineConfig(({ isSsrBuild }) =>
  // `vite build --ssr` makes the package's command; every other use is the app.
  isSsrBuild
    ? {
        publicDir: false,
        build: { outDir: 'bin', rolldownOptions: { input: { 'highwater-arcade': 'src/serve/main.ts' } } },
      }
    : {
        base: './',
        plugins: [react()],
        build: { modulePreload: { polyfill: false }, cssCodeSplit: false, assetsInlineLimit: 0 },
        worker: { format: 'es' },
        test: {
          testTimeout: 60_000,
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
