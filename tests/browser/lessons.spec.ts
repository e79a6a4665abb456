import { createBot } from '../../src/sim/bots';
import { copyRun, startRun, stepRun } from '../../src/sim/run';
import { loadStopGame, loadStops, stopSetup } from '../tools/stops';
import { expect, expectPhase, fieldMapper, fingers, PHONE, plugPad, test } from './arcade';
import { controlFrames } from './frames';

const lessons = (await loadStops()).filter(({ kind }) => kind === 'lesson');
const ARROWS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

/** Does `act` whenever the lesson waits, until it ends with three stars. */
async function learn(page, stop, act) {
  const clock = await controlFrames(page);
  await page.goto(`#/trail/${stop.id}`);
  await expectPhase(page, 'ready');
  await expect(page.getByRole('button', { name: 'Skip the lesson' })).toBeVisible();
  await clock.hold();
  const look = () =>
    page.evaluate(() => ({
      isOver: document.querySelector('[data-phase]').getAttribute('data-phase') === 'over',
      isWaiting: document.querySelector('[data-waiting]') !== null,
      share: Number(document.querySelector<HTMLElement>('.gauge').style.getPropertyValue('--share')),
    }));
  for (let turns = 0, now = await look(); !now.isOver; now = await look()) {
    expect(++turns).toBeLessThan(400);
    if (now.isWaiting) await act(clock, Math.round(now.share * stop.logic.moves.length));
    await clock.ticks(now.isWaiting ? 1 : 20);
  }
  await clock.ticks((await loadStopGame(stop)).endingTicks);
  await clock.release();
  await expect(page.locator(`[data-stop="${stop.id}"][data-lesson]`)).toHaveAttribute('data-stars', '3');
}

/** Where each move's ghost is, and the state in which it waits. */
function asksOf(stop) {
  const [run, asks] = [startRun(stop.logic, stopSetup(stop, 'normal')), []];
  const bot = createBot(stop.logic, { like: 'expert', aimPx: 0 }, 'asks');
  while (!run.state.outcome) {
    if (run.state.phase === 'waiting') asks[run.state.move] ??= { ...stop.logic.askOf(run.state), ...copyRun(run) };
    stepRun(run, bot(run.state));
  }
  return asks;
}

for (const stop of lessons) {
  test(`${stop.id} is finished by the keys that it shows`, async ({ page }) => {
    await learn(page, stop, async (clock) => {
      const key = page.locator('.ghost-key');
      if (!(await key.isVisible())) return page.keyboard.press('KeyQ');
      const [code, isHeld] = await key.evaluate(({ dataset }) => [dataset.key, dataset.hold]);
      await page.keyboard.down(code);
      await clock.ticks(isHeld ? (code.startsWith('Arrow') ? 4 : 25) : 1);
      return page.keyboard.up(code);
    });
  });

  test.describe(() => {
    test.use(PHONE);
    test(`${stop.id} is finished by a finger that follows the ghost`, async ({ page }) => {
      const [game, asks, finger] = [await loadStopGame(stop), asksOf(stop), await fingers(page)];
      await learn(page, stop, async (clock, move) => {
        const { kind, at, from, state } = asks[move];
        const toPage = await fieldMapper(page, game.upright?.size ?? game.field);
        const shown = (point) =>
          toPage(...Object.values(game.upright?.toView(point, state) ?? { x: point.x, y: point.y }));
        const start = kind === 'steer' ? shown(from) : at ? shown(at) : { x: 240, y: 560 };
        await finger.down(start);
        await clock.ticks(kind === 'hold' ? 25 : 1);
        for (let i = 1; kind === 'steer' && i <= 12 && (await page.locator('[data-waiting]').count()); i++) {
          const end = shown(at);
          await finger.move({ x: start.x + ((end.x - start.x) * i) / 10, y: start.y + ((end.y - start.y) * i) / 10 });
          await clock.ticks(5);
        }
        await finger.up();
      });
    });
  });
}

test('a pad’s stick and buttons finish a lesson too', async ({ page }) => {
  const pad = await plugPad(page);
  await learn(
    page,
    lessons.find(({ id }) => id === 'seasons-lesson'),
    async (clock) => {
      const stick = page.locator('.ghost-stick');
      const way = (await stick.count()) ? await stick.getAttribute('data-way') : null;
      await (way ? pad.tilt(...ARROWS[way]) : pad.set(0, true));
      await clock.ticks(4);
      await (way ? pad.tilt(0, 0) : pad.set(0, false));
    },
  );
});
