import { toBase64 } from '../../src/formats/base64';
import { placeRun } from '../../src/formats/board-key';
import { createBot, playBot } from '../../src/sim/bots';
import { questionOf, resultOf, startRun, stepRun } from '../../src/sim/run';
import { setupFor } from './games';

/** A whole run as the app would store it, played by a bot. `row` overrides its fields. */
export function botRun(
  { info, game },
  {
    mode = info.modes[0].id,
    difficulty = 'normal',
    seed = 'fixture',
    bot = 'novice',
    maxTicks = 900,
    knobs,
    ...row
  } = {},
) {
  const preset = setupFor(game, mode, difficulty, seed);
  const setup = { ...preset, tuning: { ...preset.tuning, ...knobs } };
  const { run, replay } = playBot(game, setup, bot, maxTicks);
  return {
    replay,
    badges: [],
    row: {
      v: 1,
      id: `${info.id}-${mode}-${seed}`,
      game: info.id,
      mode,
      rankBy: info.modes.find(({ id }) => id === mode).rankBy,
      ...placeRun(info.id, game, setup, 100, null),
      tuning: setup.tuning,
      daily: null,
      rulesVersion: 1,
      seed,
      seedChosen: false,
      rival: null,
      speed: 100,
      device: 'mouse',
      pauses: 0,
      recoveries: 0,
      playerId: 'guest',
      playerName: '',
      look: {},
      date: 1_780_000_000_000,
      check: 'checked',
      ...resultOf(run),
      ...row,
    },
  };
}

/** An encore's run that was quit as its first choice was offered. */
export function runToOffer(part) {
  const run = startRun(part.game, setupFor(part.game, part.name, 'normal', 'offer'));
  const bot = createBot(part.game, 'expert', 'offer');
  while (!questionOf(run.state) && !run.state.outcome) stepRun(run, bot(run.state));
  return botRun(part, { seed: 'offer', bot: 'expert', maxTicks: run.ticks });
}

export const backupOf = (runs, rest = {}) => ({
  format: 'highwater-backup',
  version: 1,
  runs: runs.map(({ row, replay }) => ({ ...row, replay: replay && toBase64(replay) })),
  ...rest,
});

/** Chooses a file on the backup page, and waits for what the page says of it. */
export async function importFile(page, content, timeout = 30_000) {
  await page.goto('#/backup');
  const file =
    typeof content === 'string'
      ? content
      : { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(content)) };
  await page.locator('input[type=file]').setInputFiles(file);
  return page
    .locator('main [role=status], main [role=alert]')
    .filter({ hasText: /imported/i })
    .first()
    .textContent({ timeout });
}

export const playerRecord = (id, name, more = {}) => ({ v: 1, id, name, speed: 100, games: {}, updated: 1, ...more });
