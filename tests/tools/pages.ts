import { readFileSync, writeFileSync } from 'node:fs';

export const tableOf = (heads, rows) =>
  [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** Rewrites the row of a page's last table that has the same first cell, or adds one, and prints it. */
export function writeRow(page, cells) {
  const row = `| ${cells.join(' | ')} |`;
  console.log(row);
  const lines = readFileSync(page, 'utf8').split('\n');
  const known = lines.findIndex((line) => line.startsWith(`| ${cells[0]} `));
  if (known >= 0) lines[known] = row;
  else lines.splice(lines.findLastIndex((line) => line.startsWith('|')) + 1, 0, row);
  writeFileSync(page, lines.join('\n'));
}
