import { against, openPage, PHONE, quitRun, rendererScale, until } from './pages';

const RUN_MS = 200;

async function settle(page, session) {
  await page.goto('#/settings');
  await page.waitForTimeout(3000);
  for (let i = 0; i < 3; i++) await session.send('HeapProfiler.collectGarbage');
  await page.waitForTimeout(1000);
}

/** A short run, "Play again", and a change of route. */
async function playOnce(page, { id, info }, i, step) {
  await page.goto(`#/games/${id}/play?mode=${info.modes[0].id}&seed=run${i}`);
  await until(page, '[data-phase=ready] > [data-painted]');
  await page.keyboard.press('Space');
  await until(page, '[data-phase=playing]');
  await page.waitForTimeout(RUN_MS);
  await quitRun(page);
  await until(page, '.result-next [data-restart]', '.click()');
  await until(page, '[data-phase=ready] > [data-painted]');
  await page.goto([`#/games/${id}`, `#/leaderboards/${id}`, '#/'][step % 3]);
  await until(page, 'body:not(:has([data-phase])) h1');
}

/** The renderer's memory at a phone's size. A round plays each of the seven: the originals, then the encores, by turns. */
export async function benchMemory({ browser, app, games }) {
  const { page, session } = await openPage(browser, { ...PHONE, baseURL: app });
  await page.goto('');
  const residentMb = await rendererScale(page);
  const rounds = [];
  for (let round = 1; round <= 10; round++) {
    const readings = [];
    for (const [i, loaded] of games.filter(({ encore = false }) => encore === (round % 2 === 0)).entries()) {
      await playOnce(page, loaded, round, i);
      readings.push(residentMb());
    }
    if (round !== 2 && round !== 10) continue;
    await settle(page, session);
    rounds.push({ 'The most during the round': Math.max(...readings), 'At rest after it (≤ 1.15)': residentMb() });
  }
  await page.close();
  const [early, late] = rounds;
  return [
    Object.keys(early).map((name, i) => ({
      'Renderer memory': name,
      'Round 2, MB': early[name].toFixed(0),
      'Round 10, MB': late[name].toFixed(0),
      Ratio: against(late[name] / early[name], i === 1 ? 1.15 : Infinity),
    })),
  ];
}
