import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const range = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));

/** ASCII, the arcade's own punctuation, and Latin-1, since a player's name can stand in a title. */
const CHARACTERS = `${range(0x20, 0x7e)}${range(0xa0, 0xff)}‘’“”–—…−←↑→↓`;

/** Cuts each font down to the characters in use, without hinting, and puts the fonts' licences beside them. */
export function slimFonts(): Plugin {
  return {
    name: 'slim-fonts',
    apply: 'build',
    async generateBundle(_, bundle) {
      const licences = new Set<string>();
      for (const asset of Object.values(bundle)) {
        if (asset.type !== 'asset' || !asset.fileName.endsWith('.woff2')) continue;
        const options = { targetFormat: 'woff2', noHinting: true } as const;
        asset.source = await subsetFont(Buffer.from(asset.source), CHARACTERS, options);
        for (const path of asset.originalFileNames)
          licences.add(readFileSync(join(dirname(path), '../LICENSE'), 'utf8'));
      }
      this.emitFile({ type: 'asset', fileName: 'font-licences.txt', source: [...licences].sort().join('\n\n') });
    },
  };
}
