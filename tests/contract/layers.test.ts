import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';

/** The folders of src/app. Each may import only those before it. */
const APP = 'ui base settings players pages runs field boards trail rivals exchange workshop play screens root'.split(
  ' ',
);

const importing = (target) => `import { x as y } from '${target}';\nexport const x = y;\n`;
const typeFrom = (target) => `import type { T as U } from '${target}';\nexport type T = U[];\n`;
const imports = (targets) => Object.entries(targets).map(([file, target]) => [file, importing(target)]);

/** Each folder of the app importing each other one that `pick` takes. */
const appPairs = (pick) =>
  APP.flatMap((from, i) =>
    APP.filter((_, k) => pick(i, k)).map((to) =>
      from === 'screens'
        ? [`app/screens/hall/${to}.ts`, importing(`../../${to}/x`)]
        : [`app/${from}/${to}.ts`, importing(`../${to}/x`)],
    ),
  );

/** By what is refused: the rule that refuses it, and files that do it. */
const FORBIDDEN = {
  'an import from a later folder of the app': ['no-restricted-imports', appPairs((from, to) => to > from)],
  'an import from a higher layer': [
    'no-restricted-imports',
    imports({
      'words/a.ts': '../sim/x',
      'sim/a.ts': '../runtime/x',
      'runtime/a.ts': '../games/x',
      'games/a.ts': '../trail/x',
      'trail/a.ts': '../storage/x',
      'formats/a.ts': 'dexie',
      'formats/b.ts': '../storage/x',
      'storage/a.ts': '../app/runs/x',
      'games/one/more/a.ts': '../view/x',
      'app/field/replay/a.ts': '../../boards/x',
      'app/root/a.ts': '../../games/one/x',
    }),
  ],
  'one screen or game importing another': [
    'no-restricted-imports',
    imports({
      'games/one/a.ts': '../two/x',
      'games/one/more/view/a.ts': '../../../two/x',
      'app/screens/hall/a.ts': '../menu/x',
    }),
  ],
  'words in the rules': [
    'no-restricted-imports',
    imports({
      'sim/b.ts': '../words/figures',
      'games/one/b.ts': './words',
      'games/one/c.ts': './info.words',
      'games/one/d.ts': '../naming',
      'games/one/e.ts': '../../words/figures',
      'games/one/more/b.ts': '../words',
      'games/one/more/c.ts': '../../captions',
    }),
  ],
  'a cycle': ['no-cycle', imports({ 'app/runs/hen.ts': './egg', 'app/runs/egg.ts': './hen' })],
  'a cycle of types': [
    'no-cycle',
    Object.entries({ 'sim/hen.ts': typeFrom('./egg'), 'sim/egg.ts': typeFrom('./hen') }),
  ],
  'a module-level variable': [
    'no-module-let',
    Object.entries({
      'runtime/b.ts': 'let count = 0;\nexport const next = () => ++count;\n',
      'app/ui/b.tsx': 'export let count = 0;\nexport const next = () => ++count;\n',
      'storage/b.ts': 'var count = 0;\nexport const next = () => ++count;\n',
    }),
  ],
  'an effect that returns what it happens to call': [
    'no-implicit-cleanup',
    ['useEffect', 'useLayoutEffect'].map((hook) => [
      `app/ui/${hook}.ts`,
      `import { ${hook} } from 'react';\nexport function useTop() {\n  ${hook}(() => scrollTo(0, 0), []);\n}\n`,
    ]),
  ],
};

const ALLOWED = [
  ...appPairs((from, to) => to < from),
  ...imports({
    'games/one/more/d.ts': '../x',
    'games/one/more/e.ts': '../../../sim/steering',
    'games/one/view/b.ts': '../words',
    'games/one/more/words.ts': '../../../words/catalogue',
  }),
  ['runtime/c.ts', 'export function counter() {\n  let count = 0;\n  return () => ++count;\n}\n'],
];

/** What the project's lint says of these files, each as `file rule`. */
function lint(sources) {
  const folder = mkdtempSync(join(tmpdir(), 'layers-'));
  for (const file of ['.oxlintrc.json', 'tests/tools/lint-rules.mjs']) cpSync(file, join(folder, file));
  for (const [file, text] of sources) {
    mkdirSync(dirname(join(folder, 'src', file)), { recursive: true });
    writeFileSync(join(folder, 'src', file), text);
  }
  const oxlint = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '-f', 'json', 'src'], { cwd: folder });
  rmSync(folder, { recursive: true });
  return JSON.parse(stdout).diagnostics.map(
    ({ filename, code }) => `${filename.slice('src/'.length)} ${/\((.+)\)/.exec(code)[1]}`,
  );
}

const faults = lint([...Object.values(FORBIDDEN).flatMap(([, sources]) => sources), ...ALLOWED]);

test.each(Object.entries(FORBIDDEN))('lint refuses %s', (_, [rule, sources]) => {
  expect(faults).toEqual(expect.arrayContaining(sources.map(([file]) => `${file} ${rule}`)));
});

test('lint allows what goes down', () => {
  expect(faults.filter((fault) => ALLOWED.some(([file]) => fault.startsWith(`${file} `)))).toEqual([]);
});

test('every folder of the app has its place in the order', () => {
  expect(readdirSync('src/app').toSorted()).toEqual(APP.toSorted());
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
