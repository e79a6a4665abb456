import { readFileSync, writeFileSync } from 'node:fs';

export const tableOf = (heads, rows) =>
  [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** Rewrites one game's or encore's section of a page of figures, and prints it. */
export function writeSection(page, { info, encore }, text) {
  const title = encore ? `${info.title}: ${info.modes[0].title()}` : info.title;
  console.log(`\n${title}. ${text}`);
  const [head, ...sections] = readFileSync(page, 'utf8').split('\n## ');
  const others = sections.filter((section) => !section.startsWith(`${title}\n`));
  writeFileSync(page, [head, ...[...others, `${title}\n\n${text}\n`].toSorted()].join('\n## '));
}
