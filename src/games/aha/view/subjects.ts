import { times } from '../../../runtime/drawing';
import { UP, type Layer } from './landscape';
import { mix, ramp } from './marks';
import { blob, pick } from './pen';

const WALL = '#fbeed2';
const SHADE = '#b9a8bd';
const ROOF = '#c4452f';
const TIMBER = '#3a2a3a';
const LAMP = '#ffd94d';
const SKETCH_ONLY = 'transparent';

const lighthouse: Layer = ({ landmarkX: x, hill }, { roll, dab, block }) => {
  const y = hill(x) + 8;
  times(60, (i) => {
    const [side, out] = [i % 2 ? 1 : -1, 12 + i * 1.3];
    const lean = roll(-0.16, 0.16);
    dab(x + side * out, y - 108 + lean * out, side * lean, 14, 2.4 - i / 45, mix(LAMP, '#ffffff', roll(0.2, 0.8)));
  });
  block(`M${x - 17} ${y}l7-98h20l7 98Z`, WALL);
  times(44, (i) => {
    const [row, half] = [i >> 1, 15 - (i >> 1) * 0.32];
    const colour = Math.floor(row / 4) % 2 ? ROOF : WALL;
    dab(
      x + (i % 2 ? half : -half) / 2,
      y - 2 - row * 4.4,
      0,
      half - 1,
      4.6,
      i % 2 ? mix(colour, '#4a3f7a', 0.28) : colour,
    );
  });
  block(`M${x - 8} ${y - 98}v-18h16v18Z`, LAMP);
  block(`M${x - 15} ${y - 96}v-5h30v5ZM${x - 12} ${y - 115}l12-13 12 13ZM${x - 4} ${y + 1}v-11q4-6 8 0v11Z`, TIMBER);
  dab(x, y - 108, UP, 4, 7, '#ffffff');
};

const windmill: Layer = ({ landmarkX: x, hill }, { roll, dab, block }) => {
  const y = hill(x) + 10;
  block(`M${x - 24} ${y}l10-70h28l10 70Z`, WALL);
  times(50, () => {
    const [side, up] = [roll(-1, 1), roll(5, 64)];
    dab(x + side * (22 - up / 7), y - up, UP - side * 0.14, 9, 3.4, mix(WALL, SHADE, side + 0.3));
  });
  block(`M${x - 18} ${y - 68}q18-36 36 0Z`, ROOF);
  block(`M${x - 5} ${y}v-14q5-8 10 0v14Z`, TIMBER);
  dab(x, y - 36, UP, 4, 6, LAMP);
  const turn = roll(0.4, 1.1);
  times(4, (i) => {
    const radians = turn + i * UP;
    const [dx, dy] = [Math.cos(radians), Math.sin(radians)];
    times(10, (k) => {
      const out = 16 + k * 5;
      dab(x + dx * out - dy * 7, y - 72 + dy * out + dx * 7, radians - UP, 12, 3.8, k % 2 ? WALL : '#d9b48a');
    });
    dab(x + dx * 31, y - 72 + dy * 31, radians, 64, 2.6, TIMBER);
  });
};

const village: Layer = ({ landmarkX, hill }, { roll, dab, block }) => {
  const topY = hill(landmarkX) + 6;
  block(`M${landmarkX - 9} ${topY}v-58h18v58Z`, WALL);
  dab(landmarkX + 6, topY - 28, UP, 52, 5, SHADE);
  block(`M${landmarkX - 12} ${topY - 57}l12-42 12 42Z`, TIMBER);
  dab(landmarkX - 1, topY - 45, UP, 4, 6, LAMP);
  [-28, 30, 60, -56, -4, 36, -36].forEach((offset, i) => {
    const x = landmarkX + offset + roll(-4, 4);
    const [y, tall] = [hill(x) + (i < 4 ? 8 : 27), roll(14, 22)];
    const roof = pick(roll, [ROOF, '#e07b39', '#4a5a9c']);
    block(`M${x - 14} ${y}v${-tall}h28V${y}Z`, pick(roll, [WALL, '#f7cf8a', '#f5bfae']));
    dab(x + 11, y - tall / 2, UP, tall - 5, 5, SHADE);
    block(`M${x - 17} ${y - tall}l7-12h20l7 12Z`, roof);
    times(5, (k) => dab(x - 10 + k * 5, y - tall - 6, UP - (k - 2) * 0.2, 8, 2, mix(roof, WALL, 0.25)));
    for (const side of [-8, 2]) dab(x + side, y - tall / 2, UP, 3, 4, side + i > 0 ? '#f5a623' : TIMBER);
  });
};

export const landmark: Layer = (scene, studio) =>
  ({ lighthouse: lighthouse, windmill: windmill, village: village })[scene.landmark](scene, studio);

const cypress: Layer = ({ treeX, bank, light }, { roll, dab, block }) => {
  for (const [x, tall] of [
    [treeX + 30, roll(120, 160)],
    [treeX, roll(225, 265)],
  ] as const) {
    const y = bank(x) + 22;
    block(
      `M${x - 14} ${y}q-16 ${-tall * 0.3} 14 ${-tall * 0.9}q28 ${tall * 0.6} 14 ${tall * 0.9}Z`,
      ramp(light.leaves, 0),
    );
    times(tall, (i) => {
      const [up, side] = [i / tall, roll(-1, 1)];
      const half = Math.sin(0.7 + up * 2.4) * tall * 0.105;
      const colour = ramp(light.leaves, roll(0, 0.55) + side * 0.3);
      dab(
        x + side * half + Math.sin(up * 11) * 4,
        y - i,
        UP + Math.cos(up * 11 + side * 2) * 0.4,
        17,
        roll(2.5, 5),
        colour,
      );
    });
  }
};

const bough: Layer = ({ treeX, bank, light }, { roll, dab, block }) => {
  const tips: [number, number][] = [];
  function grow(x: number, y: number, radians: number, depth: number): void {
    const lengthPx = roll(13, 17) * (depth + 0.8);
    const [dx, dy] = [Math.cos(radians) * lengthPx, Math.sin(radians) * lengthPx];
    dab(x + dx / 2, y + dy / 2, radians, lengthPx, 1.5 + depth * 2.6, TIMBER);
    if (depth < 3) tips.push([x + dx, y + dy]);
    if (depth > 0) for (const side of [-1, 1]) grow(x + dx, y + dy, radians + side * roll(0.25, 0.6), depth - 1);
  }
  const y = bank(treeX) + 22;
  block(`M${treeX - 14} ${y + 5}q9-12 8-48h9q0 36 11 48Z`, TIMBER);
  block(`M${treeX - 6} ${y - 43}v-70h9v70Z${blob(roll, treeX, y - 165, 58, 6)}`, SKETCH_ONLY);
  grow(treeX, y, UP, 4);
  times(480, (i) => {
    const [x = 0, tipY = 0] = tips[i % tips.length] ?? [];
    const [turn, reach] = [roll(0, 7), roll(0, 21)];
    const colour = ramp(light.leaves, i / 620 + roll(-0.1, 0.2) - Math.sin(turn) * 0.2);
    dab(
      x + Math.cos(turn) * reach,
      tipY + Math.sin(turn) * reach * 0.8,
      roll(-0.9, 0.3),
      roll(3, 7),
      roll(3.5, 6.5),
      colour,
    );
  });
};

const pine: Layer = ({ treeX, bank, light }, { roll, dab, block }) => {
  for (const [x, tall] of [
    [treeX + 42, roll(105, 135)],
    [treeX - 8, roll(205, 250)],
  ] as const) {
    const y = bank(x) + 20;
    block(`M${x - 5} ${y}l5 ${-tall} 5 ${tall}Z`, TIMBER);
    block(`M${x - tall / 5} ${y - 22}L${x} ${y - tall}L${x + tall / 5} ${y - 22}Z`, SKETCH_ONLY);
    times(tall * 1.3, (i) => {
      const [up, side] = [i / (tall * 1.3), roll(-1, 1)];
      const tier = 1 - ((up * 7) % 1) * 0.55;
      const colour = ramp(light.leaves, roll(0, 0.45) + (i % 4 ? 0 : 0.5));
      const branchY = y - 26 - up * (tall - 26) + Math.abs(side) * 9;
      dab(x + side * (1 - up) * tier * tall * 0.25, branchY, Math.sign(side) * 0.55, 17 - up * 11, roll(3, 5), colour);
    });
  }
};

export const tree: Layer = (scene, studio) => ({ cypress, bough, pine })[scene.tree](scene, studio);
