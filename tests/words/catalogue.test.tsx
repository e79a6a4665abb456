import { render } from '@testing-library/react';
import { expect, onTestFinished, test } from 'vitest';
import { words } from '../../src/app/base/words';
import { rich } from '../../src/app/ui/rich';
import { catalogue } from '../../src/words/catalogue';
import { matchLanguage } from '../../src/words/choosing';
import { compileMessage } from '../../src/words/compile';
import { language } from '../../src/words/language';
import { fill } from '../../src/words/message';

const sample = catalogue({ sent: '{name} sent {count, plural, one {# run} other {# runs}}.' });

test('a message takes its plural from the count, and leaves a player’s text as it is', () => {
  expect(sample.sent({ name: 'Sam', count: 1 })).toBe('Sam sent 1 run.');
  expect(sample.sent({ name: '<b>\\x41{count}#', count: 1200 })).toBe('<b>\\x41{count}# sent 1,200 runs.');
});

test('an argument can be an element', () => {
  const { container } = render(<p>{rich(sample.sent, { name: <bdi>Sam</bdi>, count: 2 })}</p>);
  expect(container.textContent).toBe('Sam sent 2 runs.');
  expect(container.querySelector('bdi').textContent).toBe('Sam');
});

test('a catalogue that has loaded follows a change of language', () => {
  onTestFinished(() => language.setState(language.getInitialState()));
  expect(words.setup.speed({ percent: 70 })).toBe('70% speed');
  language.setState({ messages: { 'app/base.setup.speed': compileMessage('Tempo {percent} %') } });
  expect(words.setup.speed({ percent: 70 })).toBe('Tempo 70 %');
});

const FORMS = '{n, plural, =7 {seven} zero {zero} one {one} two {two} few {few} many {many #} other {other}}';

test.each([
  ['ru', FORMS, { n: 21 }, 'one'],
  ['ru', FORMS, { n: 7 }, 'seven'],
  ['ru', FORMS, { n: 12_000 }, 'many 12\u00a0000'],
  ['ar', FORMS, { n: 2 }, 'two'],
  ['de', '{a} {b, number} {c, number, percent}', { a: 1234.5, b: 1234.5, c: 0.5 }, '1234,5 1.234,5 50\u00a0%'],
  ['de', '{n, plural, other {{way, select, up {# hoch} other {#}}}}', { n: 3, way: 'up' }, '3 hoch'],
  ['de', '{way, select, up {hoch} other {ab}}', { way: 'down' }, 'ab'],
  ['ar', 'دور {name}', { name: 'Sam 2' }, 'دور \u2068Sam 2\u2069'],
  ['ar', '{place}', { place: '\u2067رأس\u2069' }, '\u2067\u2067رأس\u2069\u2069'],
])('in %s, %s with %j is %s', (locale, text, values, said) => {
  expect(fill(compileMessage(text), values, { locale, dir: locale === 'ar' ? 'rtl' : 'ltr' }).join('')).toBe(said);
});

test.each([
  [['es-MX', 'en'], 'es'],
  [['pt-PT'], 'pt-BR'],
  [['zh-CN'], 'zh-Hans'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['zh-TW', 'zh-Hant-CN', 'en-GB', 'es'], 'en'],
  [[{ damaged: true }, 'nl', 'ES'], 'es'],
  [['nl', 'est'], undefined],
])('a browser that wants %j gets %s', (wanted, id) => {
  expect(matchLanguage(['en', 'es', 'pt-BR', 'zh-Hans'], wanted)).toBe(id);
});
