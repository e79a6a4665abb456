import { placeRun } from '../../src/formats/board-key';
import { localDay } from '../../src/formats/days';
import { dailySetup } from '../../src/games/catalog';
import { loadAll } from './games';
import { backupOf, botRun, playerRecord } from './runs';

const DAY_MS = 24 * 60 * 60 * 1000;
const PEOPLE = [
  ['Ann', 'normal', 'casual'],
  ['Bo', 'gentle', 'beginner'],
  ['Mira', 'normal', 'expert'],
  ['Grandpa Joe', 'normal', 'novice'],
];

/** A backup of four players' year: runs of every game and encore, each stored `times` times, and Ann's last dailies. */
export async function householdYear(times = 1, maxTicks = 1500) {
  const parts = await loadAll();
  const runs = PEOPLE.flatMap(([name, difficulty, bot], person) =>
    parts.flatMap((part, game) => {
      const run = botRun(part, { difficulty, bot, maxTicks, seed: name, playerId: name, playerName: name });
      return Array.from({ length: times }, (_, i) => {
        const date = Date.now() - (1 + ((i * 53 + game * 17 + person * 91) % 364)) * DAY_MS;
        return { ...run, row: { ...run.row, id: `${part.name}-${person}-${i}`, date } };
      });
    }),
  );
  const dailies = parts
    .filter(({ encore }) => !encore)
    .slice(0, 5)
    .map((part, i) => {
      const date = Date.now() - Math.max(0, i - 2) * DAY_MS;
      const daily = localDay(new Date(date));
      const mine = { playerId: 'Ann', playerName: 'Ann', bot: 'casual', maxTicks, date, daily };
      const run = botRun(part, { ...dailySetup(part.info, daily), ...mine, id: `daily-${i}` });
      return { ...run, row: { ...run.row, ...placeRun(part.id, part.game, run.row, 100, daily) } };
    });
  const players = PEOPLE.map(([name, difficulty]) => playerRecord(name, name, { difficulty }));
  return backupOf([...runs, ...dailies], { players });
}
