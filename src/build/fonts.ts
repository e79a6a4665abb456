import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const range = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));

/** ASCII, Latin-1, Cyrillic, and what else the arcade's languages write. A font keeps those that it has. */
const CHARACTERS = `${range(0x20, 0x7e)}${range(0xa0, 0xff)}${range(0x400, 0x45f)}Œœ№„‹›‘’“”–—…−←↑→↓`;

/** Under the Open Font License a changed font may not keep a reserved name, so such a font ships as published. */
const RESERVES_NAME = /with Reserved Font Name/;

const OUTPUT = { targetFormat: 'woff2', noHinting: true } as const;

/** Cuts fonts down to the characters in use, without hinting, and puts their licences beside them. */
export function slimFonts(): Plugin {
  return {
    name: 'slim-fonts',
    apply: 'build',
    async generateBundle(_, bundle) {
      const licences = new Set<string>();
      for (const asset of Object.values(bundle)) {
        if (asset.type !== 'asset' || !asset.fileName.endsWith('.woff2')) continue;
        const licence = readFileSync(join(dirname(asset.originalFileNames[0] ?? ''), '../LICENSE'), 'utf8');
        licences.add(licence);
        if (RESERVES_NAME.test(licence)) continue;
        asset.source = await subsetFont(Buffer.from(asset.source), CHARACTERS, OUTPUT);
      }
      this.emitFile({ type: 'asset', fileName: 'font-licences.txt', source: [...licences].sort().join('\n\n') });
    },
  };
}
