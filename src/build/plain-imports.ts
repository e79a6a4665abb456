import type { Plugin } from 'vite';

const NAMED_IMPORT = /^import \{([^}]+)\} from ("[^"]+"|'[^']+');/gm;

/**
 * Vitest reads an imported name through a getter at every use, which doubles the cost of a tick. Lint allows the source
 * no cycle and no module-level variable, so each name can be read once, as a bundle does.
 */
export const plainImports = (): Plugin => ({
  name: 'plain-imports',
  enforce: 'post',
  transform: {
    filter: { id: /\/src\/(sim|games|runtime)\/.*(?<!\.test)\.ts$/ },
    handler: (code) => ({
      code: code.replace(
        NAMED_IMPORT,
        (_, names: string, from: string, at: number) =>
          `import * as $${at} from ${from}; const {${names.replaceAll(' as ', ': ')}} = $${at};`,
      ),
      map: null,
    }),
  },
});
