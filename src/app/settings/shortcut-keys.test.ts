import { expect, test } from 'vitest';
import { shortcutOf } from './shortcut-keys';

test.each([
  ['QWERTY', 'm', 'KeyM', 'mute'],
  ['AZERTY', 'm', 'Semicolon', 'mute'],
  ['AZERTY', ',', 'KeyM', undefined],
  ['BÉPO', 'è', 'KeyR', undefined],
  ['Russian', 'ь', 'KeyM', 'mute'],
  ['Hindi', 'ि', 'KeyF', 'fullscreen'],
])('on %s, “%s” at %s is %s', (_, key, code, shortcut) => {
  expect(shortcutOf({ key, code })).toBe(shortcut);
});
