import { expect, expectPhase, openGame, stat } from './arcade';
import { controlFrames } from './frames';

// Tests of the app itself need some game, and an idle run of this one scores a little and then loses.

export const EGG = 'crack-the-egg';

/** Starts a run, with its frames held. */
export async function startEgg(page, query = {}, clock?) {
  clock ??= await controlFrames(page);
  await openGame(page, EGG, { seed: 'idle', ...query });
  // The save path loads while the game is ready.
  await page.waitForSelector('aside[aria-label=Notices]', { state: 'attached' });
  await clock.hold();
  await page.keyboard.press('Space');
  await clock.ticks(1);
  await expectPhase(page, 'playing');
  return clock;
}

/** Runs on to the tick of the loss, and a few past it. Returns the score. */
export async function loseEgg(page, clock) {
  while ((await page.locator('[data-phase]').getAttribute('data-phase')) !== 'over') await clock.ticks(80);
  return stat(page, 'score');
}

export async function toResult(page, clock) {
  const score = await loseEgg(page, clock);
  await clock.ticks(100);
  await clock.release();
  await page.waitForSelector('[data-outcome]');
  return score;
}

export async function expectBoard(page, scores, query = '') {
  await page.goto(`#/leaderboards/${EGG}${query}`);
  await expect(page.locator('tr[data-run] .board-mark')).toHaveText(scores.map(String));
}
