import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const FORBIDDEN = {
  'sim/a.ts': '../runtime/x',
  'formats/a.ts': 'dexie',
  'formats/b.ts': '../storage/x',
  'storage/a.ts': '../app/runs/x',
  'games/one/a.ts': '../two/x',
  'games/one/more/a.ts': '../view/x',
  'games/one/more/view/a.ts': '../../../two/x',
  'app/ui/a.ts': '../base/x',
  'app/players/a.ts': '../boards/x',
  'app/play/a.ts': '../screens/hall/x',
  'app/screens/hall/a.ts': '../menu/x',
  'app/screens/hall/b.ts': '../../root/x',
  'app/root/a.ts': '../../games/one/x',
  'app/runs/hen.ts': './egg',
  'app/runs/egg.ts': './hen',
};
const ALLOWED = { 'app/screens/hall/c.ts': '../../boards/x', 'games/one/more/b.ts': '../x' };

test('lint refuses an upward import, one screen or game importing another, and a cycle', () => {
  const folder = mkdtempSync(join(tmpdir(), 'layers-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync('.oxlintrc.json', join(folder, '.oxlintrc.json'));
  for (const [file, target] of Object.entries({ ...FORBIDDEN, ...ALLOWED })) {
    mkdirSync(dirname(join(folder, 'src', file)), { recursive: true });
    writeFileSync(join(folder, 'src', file), `import { x as y } from '${target}';\nexport const x = y;\n`);
  }
  const { stdout } = spawnSync(process.execPath, [resolve('node_modules/oxlint/bin/oxlint'), '-f', 'json'], {
    cwd: folder,
  });
  const refused = new Set(JSON.parse(stdout).diagnostics.map(({ filename }) => filename.slice('src/'.length)));
  expect(refused).toEqual(new Set(Object.keys(FORBIDDEN)));
});

const files = readdirSync('src/app', { recursive: true }).map((path) => path.replaceAll('\\', '/'));
const textOf = (test) =>
  files
    .filter(test)
    .map((path) => readFileSync(`src/app/${path}`, 'utf8'))
    .join('\n');
const classesIn = (css) => new Set(css.replace(/url\(.*\)|\/\*.*\*\//g, '').match(/(?<=\.)[a-z][\w-]+/g));

test.each(readdirSync('src/app/screens'))('the styles of %s name no class of another screen’s', (name) => {
  const own = (path) => path.startsWith(`screens/${name}/`);
  const known = textOf((path) => /\.tsx?$/.test(path) && (own(path) || !path.startsWith('screens/')));
  const shared = classesIn(textOf((path) => path.endsWith('.css') && !path.startsWith('screens/')));
  const foreign = classesIn(textOf((path) => path.endsWith('.css') && path.startsWith('screens/') && !own(path)));
  const styled = classesIn(textOf((path) => path.endsWith('.css') && own(path)));
  const used = [...textOf((path) => path.endsWith('.tsx') && own(path)).matchAll(/className="([^"]+)"/g)].flatMap(
    (match) => match[1].split(' '),
  );
  expect([...styled].filter((each) => !known.includes(each))).toEqual([]);
  expect(used.filter((each) => foreign.has(each) && !shared.has(each) && !styled.has(each))).toEqual([]);
});
