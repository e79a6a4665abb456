// npm run marks -- [game or encore…]    Places the marks of each preset's board that has none, or whose runs have changed.
// With --again, it places them all. A mark that is already there never gets harder.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { presetBoard } from '../../src/formats/board-key';
import { loadAll, presetsOf } from './games';
import { markRunsOf, placeMarks } from './marks-placing';

const { values, positionals } = parseArgs({ options: { again: { type: 'boolean' } }, allowPositionals: true });

for (const { id, name, encore, info, game } of await loadAll(positionals)) {
  const file = `src/games/${id}/${encore ? `${name}/` : ''}marks.json`;
  const boards = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  const played = new Map(
    presetsOf(info).map(({ mode, difficulty }) => [
      presetBoard(id, game, mode, difficulty),
      { game, mode: info.modes.find((each) => each.id === mode), difficulty },
    ]),
  );
  for (const key of Object.keys(boards).filter((each) => !played.has(each)))
    boards[key] = { marks: boards[key].marks.map(({ value }) => ({ value })) };
  for (const [key, board] of played) {
    const marks = boards[key]?.marks ?? [];
    const before = marks.map(({ value }) => value);
    if (values.again || !marks[0]?.run || markRunsOf(board, marks).join() !== before.join()) {
      boards[key] = placeMarks(board, before);
      console.log(`${key}: ${before.join(' ')} → ${boards[key].marks.map(({ value }) => value).join(' ')}`);
    }
    const lines = Object.entries(boards).map(([each, measured]) => `  "${each}": ${JSON.stringify(measured)}`);
    writeFileSync(file, `{\n${lines.join(',\n')}\n}\n`);
  }
}
