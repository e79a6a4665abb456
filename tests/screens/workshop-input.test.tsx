import { expect, test } from 'vitest';
import { loadGames } from '../tools/games';
import { currentPreset } from '../../src/sim/tuning';
import { createPen } from '../../src/app/screens/workshop/pen';
import { readKnobValue } from '../../src/app/screens/workshop/typed-number';
import { screen } from '@testing-library/react';
import { readDraft } from '../../src/storage/drafts';
import { open, press } from './app';

const knob = { label: 'Speed', unit: 'px', min: -5, max: 5000, step: 0.1 };

test.each(['en', 'de', 'fr', 'de-CH', 'sv', 'ar-EG', 'fa', 'bn', 'my', 'zh-u-nu-fullwide'])(
  'a number field reads what is written in %s',
  (locale) => {
    for (const value of [7, 2.5, -3, 1234.5])
      expect(readKnobValue(knob, value.toLocaleString(locale))).toEqual({ value });
  },
);

test('thousands are read with the reader’s own separator, and another is asked about', () => {
  expect(readKnobValue(knob, '1,500')).toEqual({ value: 1500 });
  expect(readKnobValue(knob, '1.500').problem).toMatch(/could mean 1500/);
});

test('a stroke that passes the Rod’s limit is kept as far as the limit, with the reason', async () => {
  const [{ game }] = await loadGames(['electric-rod']);
  const { editor } = await game.workshop.loadEditor();
  const pen = createPen(editor, game.field, null);
  pen.hold(editor.starters[0].level, 'narrow');
  pen.down();
  for (let i = 0; i < 200; i++) pen.moveTo({ x: 100 + (i % 2) * 500, y: 100 + i });
  const { level, refusal } = pen.up();
  expect([level.corridors.flat().length / 3, refusal.id]).toEqual([140, 'tooManyPoints']);
});

test('a flap that is taller than the gap is not said to leave room to spare', async () => {
  const [{ game }] = await loadGames(['flappy']);
  const { caption } = game.workshop.explainTuning({
    ...currentPreset(game.tuning, 'normal'),
    gap: 100,
    jumpHeight: 120,
  });
  expect(caption).toMatch(/that is \d+ px more than the 100 px gap/);
});

test('Start asks before it replaces a level that is saved nowhere', async () => {
  const { user } = open('/workshop/cloud-breaker?tab=levels');
  (await screen.findByRole('button', { name: /^The level/ })).focus();
  await user.keyboard(' ');
  const drawn = readDraft('cloud-breaker', 'level').content;
  for (const answer of ['Cancel', 'Start anyway']) {
    expect(readDraft('cloud-breaker', 'level').content).toEqual(drawn);
    await press(user, 'Start');
    await press(user, answer);
  }
  expect(readDraft('cloud-breaker', 'level').content).not.toEqual(drawn);
});
