import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// The linter bans the other inexact maths, but has no rule for this operator.

const usesPower = (source) => source.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '').includes('**');

const ruleFiles = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /^(sim|games\/[^/]+)\/.*\.ts$/.test(path) && !/\/view\/|\.test\.ts$/.test(path));

test('the rules never use **, whose last bits differ between engines', () => {
  expect(usesPower('/** doc */ const area = r ** 2;')).toBe(true);
  expect(ruleFiles).toContain('sim/maths.ts');
  expect(ruleFiles.filter((path) => usesPower(readFileSync(`src/${path}`, 'utf8')))).toEqual([]);
});
