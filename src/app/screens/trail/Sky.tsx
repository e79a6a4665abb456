import { memo, type Ref } from 'react';
import { scatter } from '../../../runtime/drawing';
import { round, type Shapes } from '../../../runtime/outfits';
import { Paths } from './Scenery';
import { flat, line, repeat, star } from './scenery/parts';

// Drawn about the middle of the horizon, and wide enough for any window.
const [WIDE, HIGH] = [3000, 640];
const across = (n: number): number => Math.round((scatter(n) - 0.5) * WIDE);

const cloud = (x: number, y: number, size: number): string =>
  `M${x} ${y}a${size} ${size} 0 0 1 ${size * 1.4}-${size * 0.9}a${size * 1.4} ${size * 1.4} 0 0 1 ${size * 2.6}-${size * 0.2}a${size} ${size} 0 0 1 ${size * 1.8} ${size * 1.1}Z`;

const waves = (seed: number, count: number, spread: number): string =>
  repeat(
    count,
    (i) =>
      `M${across(i + seed) * spread} ${Math.round(6 + scatter(i * 3 + seed) * 470)}h${Math.round(12 + scatter(i) * 30)}`,
  );

const HEADLAND = 'M-1500 1V-50Q-1100-90-800-34T-420-30Q-300-52-150 1ZM520 1Q700-44 900-22T1500-60V1Z';

const DUSK: Shapes = [
  flat(
    repeat(12, (i) => cloud(i * 250 - 1430, -110 - scatter(i + 5) * 210, 14 + scatter(i) * 12)),
    '#ffc2b04d',
  ),
  flat(
    repeat(26, (i) => round(across(i + 40), -20 - scatter(i + 9) * 110, 60 + scatter(i) * 90, 4)),
    '#ffdca866',
  ),
  line(
    repeat(5, (i) => `M${[-90, -52, 130, 480, -560][i]} ${-190 - scatter(i + 2) * 50}q6-8 12 0q6-8 12 0`),
    '#2a2450',
    2,
  ),
  flat(HEADLAND, '#5a4480'),
  line(waves(1, 260, 1), '#a9d4f02e', 2),
  line(
    repeat(9, (i) => `M${52 + scatter(i) * 20 - i * 3} ${5 + i * 8}h${56 - scatter(i + 4) * 30 + i * 4}`),
    '#ffdc9acc',
    3,
  ),
];

const NIGHT: Shapes = [
  flat(
    repeat(220, (i) => round(across(i + 7), -30 - Math.round(scatter(i * 7) * (HIGH - 30)), 0.7 + scatter(i))),
    '#fff6dccc',
  ),
  flat(
    repeat(22, (i) => star(i * 137 - 1480, -90 - scatter(i * 5) * 360, 5)),
    '#ffe9a3',
  ),
  flat(round(-96, -186, 50), '#fff6dc0d'),
  flat(round(-96, -186, 36), '#fff6dc14'),
  flat('M-92-210a24 24 0 1 0 18 34a20 20 0 0 1-18-34Z', '#fff6dc'),
  flat(HEADLAND, '#0d1636'),
  line(waves(1, 260, 1), '#8fb4e024', 2),
];

const view = (shapes: Shapes) => (
  <svg aria-hidden viewBox={`${-WIDE / 2} ${-HIGH} ${WIDE} ${HIGH + 480}`}>
    <Paths shapes={shapes} />
  </svg>
);

/** The sky and the sea, which stand still behind the pier. The `night` lies over the dusk, unseen until it is made opaque. */
export const Sky = memo(function Sky({ night }: { night?: Ref<HTMLDivElement> }) {
  return (
    <>
      <div className="sky dusk">
        <i className="sun" />
        {view(DUSK)}
      </div>
      <div ref={night} className="sky night">
        {view(NIGHT)}
      </div>
    </>
  );
});
