import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';
import { renameFont } from './font-name.ts';

const range = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));

/** ASCII, the arcade's own punctuation, and Latin-1, since a player's name can stand in a title. */
const CHARACTERS = `${range(0x20, 0x7e)}${range(0xa0, 0xff)}‘’“”–—…−←↑→↓`;

/** Under the Open Font License a changed font may not keep a reserved name. The styles use these names too. */
const NEW_NAMES: Record<string, string> = {
  'gochi-hand': 'HighwaterPen',
  'lilita-one': 'HighwaterYolk',
  'londrina-solid': 'HighwaterPaper',
  metamorphous: 'HighwaterChart',
  'pirata-one': 'HighwaterFlag',
  rye: 'HighwaterFair',
};

const OUTPUT = { targetFormat: 'woff2', noHinting: true } as const;

async function slim(font: Buffer, newName: string | undefined): Promise<Buffer> {
  const named = newName ? renameFont(await subsetFont(font, CHARACTERS, { targetFormat: 'sfnt' }), newName) : font;
  return subsetFont(named, CHARACTERS, OUTPUT);
}

/** Cuts each font down to the characters in use, without hinting, and puts the fonts' licences beside them. */
export function slimFonts(): Plugin {
  return {
    name: 'slim-fonts',
    apply: 'build',
    async generateBundle(_, bundle) {
      const licences = new Set<string>();
      for (const asset of Object.values(bundle)) {
        if (asset.type !== 'asset' || !asset.fileName.endsWith('.woff2')) continue;
        const folder = join(dirname(asset.originalFileNames[0] ?? ''), '..');
        licences.add(readFileSync(join(folder, 'LICENSE'), 'utf8'));
        asset.source = await slim(Buffer.from(asset.source), NEW_NAMES[basename(folder)]);
      }
      this.emitFile({ type: 'asset', fileName: 'font-licences.txt', source: [...licences].sort().join('\n\n') });
    },
  };
}
