import { hash } from 'node:crypto';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { expectPhase, quit } from './arcade';

const folders = [];
const emptyFolder = () => folders[folders.push(mkdtempSync(join(tmpdir(), 'highwater-'))) - 1];
test.afterAll(() => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })));

// The settings of the npm that runs these tests are not a user's.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_(local_prefix|engine|omit)|package|lifecycle)|^NODE_OPTIONS$/i.test(name),
  ),
);
const run = (cwd, command, ...args) =>
  promisify(execFile)(command, args, { cwd, env, shell: process.platform === 'win32' });

/** A repository with the project as it stands. */
async function commitCopy(repository = emptyFolder()) {
  for (const name of [
    'src',
    'public',
    'index.html',
    'package.json',
    'package-lock.json',
    'tsconfig.json',
    'vite.config.ts',
    '.npmrc',
    '.gitignore',
  ].filter((each) => existsSync(each))) {
    cpSync(name, join(repository, name), { recursive: true });
  }
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '.');
  await run(
    repository,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.org',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-m',
    'Copy',
  );
  return repository;
}

const SOURCES = {
  // Packing here would build again, under the other tests' feet; the copy gets the build that they use.
  async 'the packed tarball'() {
    const copy = emptyFolder();
    for (const name of ['package.json', 'bin', 'dist']) cpSync(name, join(copy, name), { recursive: true });
    await run(copy, 'npm', 'pkg', 'delete', 'scripts.prepare');
    return join(copy, (await run(copy, 'npm', 'pack', '--silent')).stdout.trim());
  },
  'a git URL': async () => `git+${pathToFileURL(await commitCopy()).href}`,
};

test('@installs: the documented line installs the command globally from a git URL', async () => {
  test.setTimeout(400_000);
  const folder = emptyFolder();
  const tarball = (await run(folder, 'npm', 'pack', '--silent', await SOURCES['a git URL']())).stdout.trim();
  await run(folder, 'npm', 'install', '--global', '--prefix', folder, '--no-audit', '--prefer-offline', tarball);
  const command = join(folder, process.platform === 'win32' ? '' : 'bin', 'highwater-arcade');
  expect((await run(folder, command, '--help')).stdout).toContain('--host');
});

test('@installs: the build has the same chunks wherever the project is checked out', async () => {
  test.setTimeout(400_000);
  const folder = join(emptyFolder(), 'usr/src/app');
  mkdirSync(folder, { recursive: true });
  await run(await commitCopy(folder), 'npm', 'ci', '--no-audit', '--no-fund', '--prefer-offline');
  // The bundler's hashes, in the files' names, differ from one folder to another. Nothing else may.
  const unhashed = (text) => text.replace(/-[\w-]{8}\.(js|css|woff2)/g, '.$1');
  const [there, here] = [folder, '.'].map((root) =>
    readdirSync(join(root, 'dist/assets'), { recursive: true })
      .filter((name) => extname(name))
      .map(
        (name) =>
          `${unhashed(name)} ${hash('sha1', unhashed(readFileSync(join(root, 'dist/assets', name), 'latin1')))}`,
      )
      .toSorted(),
  );
  expect(there).toEqual(here);
});

test('a font whose licence reserves its name is shipped unchanged, and any other is cut down', () => {
  const fonts = readdirSync('dist/assets').filter((asset) => asset.endsWith('.woff2'));
  expect(fonts).toHaveLength(14);
  for (const name of fonts) {
    const folder = `node_modules/@fontsource/${name.split(/-(latin|cyrillic)-/)[0]}`;
    const published = readFileSync(`${folder}/files/${name.split('-normal-')[0]}-normal.woff2`);
    const reserved = /with Reserved Font Name/.test(readFileSync(`${folder}/LICENSE`, 'utf8'));
    expect(readFileSync(`dist/assets/${name}`).equals(published), name).toBe(reserved);
  }
});

for (const [name, source] of Object.entries(SOURCES)) {
  test(`@installs: ${name}, installed in an empty folder, gives a command that serves a playable arcade`, async ({
    page,
  }) => {
    test.setTimeout(400_000);
    const folder = emptyFolder();
    await run(folder, 'npm', 'init', '--yes');
    await run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', await source());
    const command = (...args) => run(folder, join(folder, 'node_modules/.bin/highwater-arcade'), ...args);
    expect((await command('--version')).stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
    expect((await command('--help')).stdout).toContain('--host');
    await expect(command('--port', 'eighty')).rejects.toThrow(/--port takes a whole number/);

    const server = spawn(process.execPath, ['node_modules/highwater-arcade/bin/highwater-arcade.js', '--port', '0'], {
      cwd: folder,
    });
    try {
      const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(await once(server.stdout, 'data')));
      await expect(command('--port', port)).rejects.toThrow(`port ${port} is already in use`);
      await page.goto(address);
      await page
        .getByRole('link', { name: /^Play / })
        .first()
        .click();
      await expectPhase(page, 'ready');
      await page.keyboard.press('Space');
      await expectPhase(page, 'playing');
      expect((await quit(page)).outcome).toBe('quit');
    } finally {
      server.kill();
    }
  });
}
