import { render } from '@testing-library/react';
import { expect, onTestFinished, test } from 'vitest';
import { words } from '../../src/app/base/words';
import { rich } from '../../src/app/ui/rich';
import { toTestLanguage } from '../../src/build/catalogues';
import { catalogue } from '../../src/words/catalogue';
import { language } from '../../src/words/language';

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

test('the test language changes the text, and not the arguments or their cases', () => {
  expect(toTestLanguage('{n, plural, one {# run} other {# runs}} by {name}')).toBe(
    '{n, plural, one {# ŕúúñ} other {# ŕúúñš}} ƀý {name}',
  );
});

test('a catalogue that has loaded follows a change of language', async () => {
  onTestFinished(() => language.setState({ messages: {} }));
  expect(words.setup.speed({ percent: 70 })).toBe('70% speed');
  language.setState({ messages: (await import('virtual:test-language')).default });
  expect(words.setup.speed({ percent: 70 })).toBe('70% šþééééð');
});
