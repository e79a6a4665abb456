import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { compileCatalogue } from '../words/compile.ts';
import { CATALOGUE, catalogueName, readCatalogue } from './messages.ts';

/** Compiles each catalogue, so that no parser reaches a browser. */
export function compileWords(): Plugin {
  return {
    name: 'compile-words',
    load: {
      filter: { id: CATALOGUE },
      handler(path) {
        const from = JSON.stringify(normalizePath(resolve('src/words/language.ts')));
        const compiled = JSON.stringify(compileCatalogue(readCatalogue(path)));
        return `import { bind } from ${from};\nexport const words = /* @__PURE__ */ bind('${catalogueName(path)}', ${compiled});`;
      },
    },
  };
}
