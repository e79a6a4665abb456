const [CREAM, GOLD, RED, SEA, NAVY, GREY] = ['#fff4dc', '#ffc93c', '#e8553f', '#4cc3dc', '#27477a', '#b9c3d3'];

/** Outlined shapes on a 32 px square, back to front. */
const SHAPES = {
  games: [
    ['M8 8h16v11l3 4v2h-3v5H8v-5H5v-2l3-4z', RED],
    ['M7 2h18v6H7z', GOLD],
    ['M11 11h10v8H11z', SEA],
    ['M5 22h22v3H5z', CREAM],
  ],
  trail: [
    ['M3 30q2-8 12-9l-3-5h6l7 6q-8 2-6 8z', CREAM],
    ['M16 1.500l3 5.500 6 1-4.300 4.500 1 6.200L16 16l-5.700 2.700 1-6.200L7 8l6-1z', GOLD],
  ],
  daily: [
    ['M16 2l3 5 5.500-2 .5 5.500 5.500 1.500-3 4.500L31 21H1l3.500-4.500-3-4.500L7 10.500 7.500 5 13 7z', RED],
    ['M8.500 17a7.500 7.500 0 1 1 15 0v5h-15z', GOLD],
    ['M2 21q3.500-3 7 0t7 0 7 0 7 0v5q0 3-3 3H5q-3 0-3-3z', SEA],
  ],
  boards: [
    ['M2 19h10v10H2z', GREY],
    ['M20 22h10v7H20z', RED],
    ['M11 14h10v15H11z', CREAM],
    ['M10.500 11L9 3l4.500 3L16 2l2.500 4L23 3l-1.500 8z', GOLD],
  ],
  cup: [
    ['M9 6H3q0 9 8 10l-1-3q-3-1-4-4h3zM23 6h6q0 9-8 10l1-3q3-1 4-4h-3z', CREAM],
    ['M8 3h16q1 13-6 16v6h-4v-6Q7 16 8 3z', GOLD],
    ['M9 24h14v6H9z', RED],
  ],
  streak: [
    ['M15 2q9 5 8 13l3-3q5 17-10 18Q2 29 7 15l3 3Q9 9 15 2z', RED],
    ['M16 15q10 13 0 15-9-2 0-15z', GOLD],
  ],
  badge: [
    ['M10 17L6 29l6-2 3 4 1-6 1 6 3-4 6 2-4-12z', RED],
    ['M6 12a10 10 0 1 0 20 0 10 10 0 0 0-20 0', GOLD],
    ['M11 12a5 5 0 1 0 10 0 5 5 0 0 0-10 0', CREAM],
  ],
  gentle: [
    ['M24 9l6 2-6 3z', RED],
    ['M4 14q5 4 10 2a6 6 0 1 1 9 0q5 9-7 10Q4 26 4 14zM20.500 10v.6', GOLD],
    ['M2 24h28v5H2z', SEA],
  ],
  easy: [
    ['M15 3v15H5zM18 6l8 12h-8z', CREAM],
    ['M4 20h24l-4 7H8z', RED],
    ['M2 25q3.500-2 7 0t7 0 7 0 7 0v4H2z', SEA],
  ],
  normal: [
    ['M2 29v-6Q8 5 20 5q8 1 8 8-7-3-8 3 0 7 10 7v6z', SEA],
    ['M10 10q11-9 17-1l1 4q-4-2-7 0 0-4-4-2-2-3-7-1z', CREAM],
  ],
  hard: [
    ['M7 24Q10 5 26 3q-5 9-1 21z', GREY],
    ['M2 20l5 3 4-5 5 5 5-5 4 5 5-3v9H2z', NAVY],
    ['M8 1L2 10h4l-2 7 8-10H8l3-6z', GOLD],
  ],
} as const;

export type EmblemName = keyof typeof SHAPES;

/** A small coloured picture, by which somebody who cannot read knows a place or a preset. */
export function Emblem({ name }: { name: EmblemName }) {
  return (
    <svg className="emblem" viewBox="0 0 32 32" aria-hidden>
      {SHAPES[name].map(([path, fill]) => (
        <path key={path} d={path} fill={fill} />
      ))}
    </svg>
  );
}
