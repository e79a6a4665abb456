import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf, idOf, readEnglish, readTranslation, toParts, translatedLocales } from '../../src/build/messages';
import { faultsOf } from '../../src/build/translation-faults';

// `npm run words -- es` prints the English of all that a language lacks or has wrong, as JSON, and the faults on stderr.
// `npm run words -- es translated.json` first merges in such a file, once translated, and drops what is unused.

const [locale, merged] = process.argv.slice(2);
if (!locale) throw new Error(`Name a language: ${translatedLocales().join(', ')}, or a new one.`);
const english = readEnglish();
const translation = () => (translatedLocales().includes(locale) ? readTranslation(locale) : []);

if (merged) {
  const given = JSON.parse(readFileSync(merged, 'utf8'));
  const old = new Map(translation().map((message) => [idOf(message), message]));
  const messages = english.flatMap((message) => {
    const text = given[message.catalogue]?.[`${message.key}#${message.stamp}`];
    return text === undefined ? (old.get(idOf(message)) ?? []) : { ...message, text };
  });
  mkdirSync(folderOf(locale), { recursive: true });
  for (const [part, contents] of Object.entries(toParts(messages)))
    writeFileSync(join(folderOf(locale), `${part}.json`), `${JSON.stringify(contents, null, 2)}\n`);
}

const faults = faultsOf(locale, english, translation());
const wanted = faults.filter(({ fault }) => fault !== 'is unused').map(({ message }) => message);
console.log(JSON.stringify(Object.assign({}, ...Object.values(toParts(wanted))), null, 2));
for (const { message, fault } of faults) if (fault !== 'is missing') console.error(idOf(message), fault);
console.error(`${wanted.length} of ${english.length} messages to translate.`);
process.exitCode = faults.length > 0 ? 1 : 0;
