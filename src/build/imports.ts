import type { Plugin } from 'vite';

/** The page asks for what it needs early by itself, so Vite's helper around each `import()` is only weight. */
export function plainImports(): Plugin {
  return {
    name: 'plain-imports',
    apply: 'build',
    config: () => ({ build: { modulePreload: false } }),
    transform: {
      filter: { id: /vite\/preload-helper/ },
      handler: () => 'export const __vitePreload = (load) => load();',
    },
  };
}
