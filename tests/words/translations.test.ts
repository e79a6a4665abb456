import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf, idOf, readEnglish, readTranslation, translatedLocales } from '../../src/build/messages';
import { faultOf, faultsOf } from '../../src/build/translation-faults';

const english = readEnglish();

test('every language has a glossary, and every message, up to date and well formed', () => {
  const faults = translatedLocales().flatMap((locale) => [
    ...(existsSync(join(folderOf(locale), 'glossary.md')) ? [] : [`${locale}: no glossary`]),
    ...faultsOf(locale, english, readTranslation(locale)).map(
      ({ message, fault }) => `${locale}: ${idOf(message)} ${fault}`,
    ),
  ]);
  expect(faults).toEqual([]);
});

test('a message that is missing, outdated or unused is found', () => {
  const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((key) => ({ catalogue: 'app', key, stamp: '000', text: key }));
  expect(faultsOf('de', [a, b, c], [a, { ...c, stamp: 'fff' }, d])).toEqual([
    { message: b, fault: 'is missing' },
    { message: c, fault: 'is outdated' },
    { message: d, fault: 'is unused' },
  ]);
});

const RUNS = '{n, plural, one {# run} other {# runs}}';

test.each([
  ['de', 'By {name}', 'Von {Name}', /arguments/],
  ['de', '{n, number} m', '{n} m', /arguments/],
  ['de', '{a, select, up {Up} other {Down}}', '{a, select, other {Ab}}', /arguments/],
  ['de', 'By {name}', 'Von {name', /not an ICU message/],
  ['de', 'Play', ' ', /empty/],
  ['fr', 'To {name}', "Vers l'{name}'", /arguments/],
  ['ru', RUNS, '{n, plural, one {# игра} other {# игр}}', /plural forms/],
  ['zh-Hans', RUNS, '{n, plural, one {#局} other {#局}}', /plural forms/],
])('%s: “%s” cannot become “%s”', (locale, from, to, fault) => expect(faultOf(locale, from, to)).toMatch(fault));

test('a language may drop a plural or add one', () => {
  expect(faultOf('zh-Hans', RUNS, '{n, number}局')).toBeUndefined();
  expect(faultOf('de', '{n, number} left', '{n, plural, one {# bleibt} other {# bleiben}}')).toBeUndefined();
});
