import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { catalog } from '../../src/games/catalog';
import { addRuns } from '../../src/storage/runs';
import { botRun } from '../tools/runs';
import { egg, framesWanted, open, runFrames, stat, untilMarked } from './app';

test('the hall offers every game in one click, shows the best, and draws nothing at rest', async () => {
  await addRuns([botRun(egg, { score: 1234 })]);
  const { user } = open('/');
  await screen.findByText('1,234');
  for (const { id, title } of catalog)
    expect(screen.getByRole('link', { name: new RegExp(`^Play ${title}`) })).toHaveAttribute(
      'href',
      `#/games/${id}/play`,
    );
  await screen.findByRole('img', { name: 'A bot playing Crack the Egg' });
  runFrames(3);
  expect(framesWanted()).toBe(0);
  await user.hover(screen.getByRole('link', { name: 'Play Crack the Egg, Classic' }));
  expect(framesWanted()).toBe(1);
});

test.each(catalog)(
  '$title’s menu credits its original and leads to its instructions and back',
  async ({ id, title, credit }) => {
    const { user } = open(`/games/${id}`);
    await screen.findByText(credit());
    expect(document.title).toBe(`${title} · Highwater Arcade`);
    await user.click(screen.getByRole('link', { name: 'How to play' }));
    await screen.findByRole('heading', { name: 'How to play' });
    await user.keyboard('{Escape}');
    await screen.findByText(credit());
  },
);

test('the menu’s scene can be stopped', async () => {
  const { user } = open('/games/crack-the-egg');
  const stop = await screen.findByRole('button', { name: 'Stop animations' });
  runFrames(3);
  expect(framesWanted()).toBe(1);
  await user.click(stop);
  expect(framesWanted()).toBe(0);
});

test('a race against the clock is not judged by how long a beginner lasts', async () => {
  open('/games/electric-rod/options');
  expect(await screen.findByLabelText('Hard')).toHaveAccessibleDescription(/\. A beginner seldom wins\.$/);
});

test('options say what each difficulty changes, and play follows them', async () => {
  const { user } = open('/games/crack-the-egg/options');
  expect(await screen.findByLabelText('Normal')).toHaveAccessibleDescription(/\. A beginner lasts about 25 seconds\.$/);
  expect(screen.getByLabelText('Tap sounds')).not.toBeChecked();
  await user.keyboard('m');
  expect(screen.getByLabelText('Sound on')).not.toBeChecked();
  await user.click(screen.getByLabelText('Hard'));
  await user.click(screen.getByLabelText(/Overtime/));
  await user.click(screen.getByRole('link', { name: 'Play' }));
  await screen.findByText('Overtime · Hard');
  expect(stat('lives')).toBe(4);
});

test.each([
  ['/nowhere', /nothing at “\/nowhere”/],
  ['/games/pong', /no game called “pong”/],
  ['/games/crack-the-egg/play?mode=night', /no mode called “night”. It has: classic, overtime/],
  ['/games/crack-the-egg/play?difficulty=brutal', /Choose gentle, easy, normal or hard/],
  [`/games/crack-the-egg/play?seed=${'x'.repeat(65)}`, /at most 64 characters, and this one has 65/],
  ['/games/crack-the-egg/play?daily=2026-02-30', /not a date/],
  ['/games/crack-the-egg/play?rival=gone', /no such run/],
  ['/runs/constructor', /no run at this address/],
  ['/runs/gone/replay', /no run at this address/],
  ['/leaderboards/crack-the-egg?board=nonsense', /no board called/],
  ['/challenge/abc', /cut short/],
])('%s gets a helpful page', async (path, cause) => {
  open(path);
  expect(await screen.findByRole('alert')).toHaveTextContent(cause);
  expect(screen.getByRole('link', { name: 'Back to the hall' })).toBeVisible();
});

test('a remapped key plays, and a clash is caught', async () => {
  const { user } = open('/settings');
  const rebind = async (keys) => {
    await user.click(await screen.findByRole('button', { name: /Left belt key/ }));
    await user.keyboard(keys);
  };
  await rebind('d');
  expect(screen.getByRole('alert')).toHaveTextContent('D is already used for “Right belt”');
  await rebind('m');
  expect(screen.getByRole('alert')).toHaveTextContent('M already mutes');
  await rebind('{Control}');
  expect(screen.getByRole('alert')).toHaveTextContent('Control is kept for the browser’s shortcuts');
  await rebind('q');
  location.hash = '/games/crack-the-egg/play';
  await screen.findByText('Q');
  await user.keyboard('a');
  runFrames(2);
  await untilMarked('phase', 'ready');
  await user.keyboard('q');
  runFrames(1);
  await untilMarked('phase', 'playing');
});
