import { act, screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { currentPlayer, putPlayer, switchPlayer } from '../../src/app/players/players';
import { createClip } from '../../src/app/screens/trail/clip';
import { fixturesOf, layOut } from '../../src/app/screens/trail/layout';
import { loadMoments } from '../../src/app/screens/trail/moments';
import { noteLastRun } from '../../src/storage/last-run';
import { addRuns } from '../../src/storage/runs';
import { starsToOpen } from '../../src/trail/progress';
import { STRETCHES } from '../../src/trail/walk';
import { playerRecord } from '../tools/runs';
import { loadStops } from '../tools/stops';
import { starRun } from '../tools/trail-runs';
import { open, press } from './app';

const stops = await loadStops();
const token = ({ id }) => document.querySelector(`[data-stop="${id}"]`);
const flappy = stops.filter(({ game }) => game === 'flappy');

async function openPier(runs = []) {
  await addRuns(runs);
  const opened = open('/trail');
  await screen.findByRole('heading', { name: 'The Sands' });
  return opened;
}

test('a newcomer sees every stop in order, may play the first stretch alone, and is told what opens the next', async () => {
  const { user } = await openPier();
  const shown = [...document.querySelectorAll('[data-stop]')];
  expect(shown.map(({ dataset }) => [dataset.stop, dataset.stars, 'lesson' in dataset])).toEqual(
    stops.map(({ id, kind }) => [id, '0', kind === 'lesson']),
  );
  expect(shown.filter((each) => each.matches('a')).map(({ dataset }) => dataset.stop)).toEqual(
    STRETCHES[0].map(({ id }) => id),
  );
  expect(screen.getByRole('link', { name: 'Next stop' })).toHaveAttribute('href', `#/trail/${stops[0].id}`);
  expect(
    within(screen.getByRole('region', { name: 'Sugar Row' })).getByRole('img', {
      name: `Opens at ${starsToOpen(1)} stars`,
    }),
  ).toBeVisible();
  await user.click(token(STRETCHES[1][0]));
  expect(location.hash).toBe('#/trail');
});

test('each player has their own stars, at the hardest preset, and sees where the others stand', async () => {
  const ann = playerRecord('ann', 'Ann');
  await openPier([
    ...['easy', 'hard'].map((difficulty) => starRun(stops[0], { difficulty })),
    ...stops.slice(0, 3).map((stop) => starRun(stop, { playerId: 'ann', difficulty: 'gentle' })),
  ]);
  act(() => void putPlayer(ann));
  expect(token(stops[0])).toHaveAccessibleName(/3 stars of 3, on Hard/);
  expect(token(stops[2])).toHaveAttribute('data-stars', '0');
  expect(await within(token(stops[3]).parentElement).findByRole('img', { name: 'Ann is here.' })).toBeVisible();
  act(() => switchPlayer(ann));
  expect(token(stops[0])).toHaveAccessibleName(/on Gentle/);
  expect(token(stops[3])).toHaveAttribute('aria-current', 'step');
  expect(within(token(stops[1]).parentElement).getByRole('img', { name: 'Guest is here.' })).toBeVisible();
});

test.each([1, 2, 12, 20])(
  'a stretch of %i stops keeps them apart, and lights up by its stars until all is lit',
  (count) => {
    const places = Array.from({ length: count }, (_, i) => ({ id: `${i}` }));
    const { width, spots } = layOut(places);
    for (const [i, { x }] of spots.entries()) expect((spots[i + 1]?.x ?? width) - x).toBeGreaterThanOrEqual(80);
    const litAfter = (passed) => {
      const won = new Map(places.slice(0, passed).map(({ id }) => [id, { stars: 3 }]));
      return fixturesOf(won, 0, places, width).filter(({ lit }) => lit).length;
    };
    const lit = Array.from({ length: count + 1 }, (_, passed) => litAfter(passed));
    expect(lit).toEqual(lit.toSorted((a, b) => a - b));
    expect([lit[0], lit.at(-1)]).toEqual([1, 8]);
  },
);

test('the fireworks are only for those who have passed the last stop, whose result leads to them', async () => {
  const { user } = open('/trail?fireworks');
  await screen.findByRole('button', { name: 'The fireworks start when the last stop is passed.' });
  const last = starRun(stops.at(-1));
  await addRuns([last]);
  act(() => void (location.hash = `#/runs/${last.row.id}`));
  await waitFor(() => expect(screen.getByRole('button', { name: 'Watch the fireworks' })).toHaveFocus());
  await press(user, 'Watch the fireworks');
  await screen.findByRole('heading', { name: 'You lit up the pier!' });
});

test('the hunt marks what is left, and goes on from the stop that was played last', async () => {
  const left = [stops[1], stops.at(-2)];
  const runs = stops.filter((stop) => !left.includes(stop)).map((stop) => starRun(stop));
  noteLastRun(runs[1].row.id);
  await openPier(runs);
  expect([...document.querySelectorAll('.hunted [data-stop]')]).toEqual(left.map(token));
  expect(token(left[1])).toHaveAttribute('aria-current', 'step');
});

test('a moment is the player’s own, with its look, and is never a lesson or a run without its replay', async () => {
  const [lesson] = flappy;
  const [early, lost, theirs] = flappy.filter(({ kind }) => kind === 'challenge').concat(flappy.at(-1));
  await addRuns([
    starRun(lesson),
    starRun(early, { look: { outfit: 'pig' } }),
    { ...starRun(lost), replay: undefined },
    starRun(theirs, { playerId: 'ann' }),
  ]);
  const [moment, ...others] = await loadMoments('guest');
  expect([moment.mode.id, moment.look, others]).toEqual([`stop-${early.id}`, { outfit: 'pig' }, []]);
  let [ends, ticks] = [0, 0];
  const clip = createClip(moment, true, () => ends++);
  while (!clip.warmUp());
  for (; ends === 0 && ticks < 1000; ticks++) clip.tick();
  clip.tick();
  expect([ticks, ends]).toEqual([315, 1]);
});

test('stars in a game unlock its outfits, and only those can be worn', async () => {
  await addRuns(flappy.slice(0, 2).map((stop) => starRun(stop)));
  const { user } = open('/games/flappy/look');
  await press(user, 'Toucan', 'radio');
  expect(currentPlayer().games.flappy.look).toEqual({ outfit: 'toucan' });
  expect(screen.getByRole('radio', { name: 'Flying pig. It needs 12 stars in this game.' })).toBeDisabled();
  act(() => void (location.hash = '#/games/aha/look'));
  expect(await screen.findByRole('radio', { name: 'Cat. It needs 4 stars in this game.' })).toBeDisabled();
  expect(screen.getByRole('radio', { name: 'As usual' })).toBeChecked();
});
