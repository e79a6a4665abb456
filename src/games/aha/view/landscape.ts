import { times, type Roll } from '../../../runtime/drawing';
import { TAU } from '../../../sim/maths';
import { CANVAS, mix, ramp, type Mark } from './marks';
import { pick } from './pen';
import type { Scene } from './scene';

/** What a layer paints with. */
export interface Studio {
  roll: Roll;
  dab(x: number, y: number, radians: number, lengthPx: number, widthPx: number, colour: string): void;
  block(path: string, colour: string): void;
  marks: Mark[];
}

export type Layer = (scene: Scene, studio: Studio) => void;

type Edge = (x: number) => number;

const { width: W, height: H } = CANVAS;
export const UP = -Math.PI / 2;

const slope = (edge: Edge, x: number): number => Math.atan2(edge(x + 5) - edge(x - 5), 10);

function below(edge: Edge, bottomY: number): string {
  const points = Array.from({ length: W / 6 + 1 }, (_, i) => `L${i * 6} ${Math.min(bottomY, edge(i * 6))}`);
  return `M0 ${bottomY}${points.join('')}V${bottomY}Z`;
}

/** The way that the brush runs in the sky: with the wind, and round the sun and each eddy. */
function wind({ sun, eddies }: Scene, x: number, y: number): number {
  let [dx, dy] = [1, Math.sin(x / 60 + y / 45) * 0.35];
  for (const centre of [...eddies, { ...sun, radius: sun.radius * 2 }]) {
    const distance = Math.hypot(x - centre.x, y - centre.y) + 1;
    const pull = (7 * Math.exp(-((distance / centre.radius) ** 2))) / distance;
    dx -= (y - centre.y) * pull;
    dy += (x - centre.x) * pull;
  }
  return Math.atan2(dy, dx);
}

function skyAt({ light, sun, horizonY }: Scene, x: number, y: number): string {
  return mix(ramp(light.sky, y / (horizonY - 25)), light.glow, 0.75 - Math.hypot(x - sun.x, y - sun.y) / 130);
}

export const sky: Layer = (scene, { roll, dab }) => {
  for (let y = 0; y < scene.horizonY; y += 14)
    times(8, (i) => dab(i * 76 + roll(-9, 9), y, roll(-0.04, 0.04), 78, 24, skyAt(scene, i * 76, y)));
  times(520, (i) => {
    const [x, y] = [(i / 520) * W, roll(0, scene.horizonY)];
    dab(x, y, wind(scene, x, y), roll(14, 26), roll(4, 7), skyAt(scene, x, y + roll(-22, 22)));
  });
};

export const swirls: Layer = (scene, { roll, dab }) => {
  const pale = scene.light.night ? '#cfe8f5' : '#fffaf0';
  for (const cloud of scene.clouds)
    times(150, (i) => {
      const [side, up] = [roll(-1, 1), i / 150];
      const billow = (1 - side * side) * (0.75 + 0.25 * Math.sin(side * 9 + cloud.x));
      const [x, y] = [cloud.x + side * cloud.radius * 1.4, cloud.y + 14 - up * billow * cloud.radius * 0.8];
      const shade = mix(skyAt(scene, x, y), scene.light.far, 0.2);
      dab(x, y, -up * roll(0, 0.9), roll(8, 18), roll(4, 6) + up * 5, mix(shade, pale, 0.35 + up * 0.8));
    });
  for (const eddy of scene.eddies)
    times(130, (i) => {
      const turn = (i / 130) * TAU * 2.3;
      const reach = 4 + (i / 130) * eddy.radius + roll(-3, 3);
      const [x, y] = [eddy.x + Math.cos(turn) * reach * 1.2, eddy.y + Math.sin(turn) * reach * 0.8];
      const radians = Math.atan2(Math.cos(turn) * 0.8, -Math.sin(turn) * 1.2);
      dab(x, y, radians, 5 + reach / 4, roll(2, 4), mix(skyAt(scene, x, y), pale, roll(0.25, 0.85)));
    });
  times(16, () => {
    let [x, y] = [roll(-30, W), roll(10, scene.horizonY - 50)];
    times(11, () => {
      const radians = wind(scene, x, y);
      dab(x, y + roll(-2, 2), radians, 11, roll(1.6, 3.2), mix(skyAt(scene, x, y), pale, roll(0.2, 0.6)));
      x += Math.cos(radians) * 11;
      y += Math.sin(radians) * 11;
    });
  });
};

export const sun: Layer = (scene, { roll, dab, block }) => {
  const { glow, night } = scene.light;
  function halo(x: number, y: number, radius: number, count: number): void {
    times(count, (i) => {
      const [turn, out] = [i * 2.4, 1 - i / count];
      const reach = radius * (0.3 + out * 1.8);
      const colour = out < 0.4 ? mix(glow, '#ffffff', 0.6 - out) : mix(glow, skyAt(scene, x, y - reach), out - 0.35);
      dab(x + Math.cos(turn) * reach, y + Math.sin(turn) * reach, turn - UP, 2 + radius * 0.4, 2 + radius / 16, colour);
    });
  }
  if (night) times(9, (i) => halo(i * 60 + roll(10, 50), roll(12, 125), roll(3, 6), 22));
  const { x, y, radius } = scene.sun;
  halo(x, y, radius, 170);
  block(`M${x} ${y - radius}a${radius} ${radius} 0 1 0 .1 0`, mix(glow, '#ffffff', 0.25));
  times(24, (i) => {
    const reach = (radius * i) / 27;
    dab(
      x + Math.cos(i * 2.4) * reach,
      y + Math.sin(i * 2.4) * reach,
      i * 2.4 - UP,
      9,
      3,
      mix(glow, '#ffffff', roll(0, 0.8)),
    );
  });
};

export const mountains: Layer = (scene, { roll, dab, block }) => {
  const { light, horizonY, ridge } = scene;
  const foothills: Edge = (x) => horizonY - (horizonY - ridge(W - x)) * 0.4;
  for (const [edge, haze] of [
    [ridge, 0.3],
    [foothills, 0],
  ] as const) {
    const rock = mix(light.far, ramp(light.sky, 0.9), haze);
    block(below(edge, horizonY + 14), rock);
    times(220, (i) => {
      const x = (i / 220) * W;
      const y = edge(x) + 3 + roll(0, 1) ** 2 * (horizonY - edge(x));
      const radians = slope(edge, x);
      const lit = radians > 0 === x < scene.sun.x;
      dab(
        x,
        y,
        radians,
        roll(7, 15),
        roll(2.5, 4.5),
        mix(rock, lit ? light.glow : '#1c1c50', roll(0, lit ? 0.2 + haze : 0.25)),
      );
    });
  }
};

export const plain: Layer = (scene, { roll, dab, block }) => {
  const { light, horizonY, wet } = scene;
  block(`M0 ${horizonY}H${W}V${H}H0Z`, wet ? light.water : ramp(light.land, 0.6));
  times(640, (i) => {
    const depth = (i / 640) ** 1.4;
    const [x, y] = [roll(0, W), horizonY + 2 + depth * (H - horizonY)];
    if (wet) {
      const colour = mix(ramp(light.sky, 1 - depth), light.water, roll(0.15, 0.9) + depth * 0.4);
      return dab(x, y, roll(-0.06, 0.06), roll(12, 26) + depth * 14, 2.2 + depth * 3.5, colour);
    }
    // Furrows run to a point under the sun.
    const radians = Math.atan2(y - horizonY + 14, x - scene.sun.x);
    const stripe = Math.sin(radians * 24) > 0 ? 0.95 : 0.45;
    dab(x, y + 2, radians, 10 + depth * 16, 3 + depth * 4, ramp(light.land, stripe + roll(-0.12, 0.12)));
  });
  if (!wet) return;
  times(70, (i) => {
    const x = scene.sun.x + roll(-1, 1) * roll(8, 18 + i * 0.6);
    dab(x, horizonY + 3 + i * 1.5, 0, roll(5, 18), roll(1.4, 3), mix(light.glow, light.water, roll(0, 0.3)));
  });
};

export const hill: Layer = ({ light, horizonY, wet, hill: edge }, { roll, dab, block }) => {
  const footY = wet ? horizonY + 62 : H;
  block(below(edge, footY), ramp(light.land, 0.3));
  times(900, (i) => {
    const [x, down] = [(i / 900) * W, roll(0, 1)];
    if (edge(x) > footY) return;
    const colour = ramp(light.land, 0.85 - down * 0.85 + roll(-0.2, 0.2));
    dab(x, edge(x) + 2 + down * (footY - edge(x)), slope(edge, x) * (1 - down), roll(7, 15), roll(3, 5), colour);
    if (wet && i % 6 === 0) dab(x, footY + down * 9, 0, roll(8, 22), 2, mix(light.water, '#ffffff', 0.7 - down));
  });
};

export const bank: Layer = (
  { light, bank: edge, wet, sun: { x: sunX }, horizonY, treeX, landmarkX },
  { roll, dab, block },
) => {
  times(3, (i) => {
    const x = sunX + Math.sign(treeX - landmarkX) * ([75, 32, -12][i] ?? 0) + roll(-9, 9);
    const size = 0.5 + i * 0.3;
    const y = horizonY + 14 + i * 23;
    const [s, t] = [14 * size, 42 * size];
    if (wet) {
      block(
        `M${x} ${y - 3}v${-t}q${s} ${t / 2} ${s * 1.3} ${t}ZM${x - 2} ${y - 3}v${-t * 0.8}l${-s} ${t * 0.8}Z`,
        '#fff6e2',
      );
      block(`M${x - s * 1.3} ${y - 1}h${s * 2.8}l${-s / 2} ${s / 2}h${-s * 1.9}Z`, '#7a2c2c');
      return times(5, (k) =>
        dab(x + roll(-4, 6), y + s * 0.7 + k * 3, 0, s * (1.8 - k * 0.3), 1.3, mix('#fff6e2', light.water, 0.4)),
      );
    }
    dab(x + s * 0.6, y, 0, s * 2.4, s / 3, ramp(light.land, 0.1));
    block(`M${x - s} ${y}q0 ${-t * 0.4} ${s} ${-t * 0.6}q${s} ${t * 0.2} ${s} ${t * 0.6}Z`, '#c4842c');
    times(18, () => {
      const side = roll(-0.8, 0.8);
      dab(
        x + side * s,
        y - roll(0.2, 1.3 - Math.abs(side)) * s,
        UP - side * 0.6,
        s / 2,
        1.6,
        mix('#ffe08a', '#8a5020', side + 0.4),
      );
    });
  });
  block(below(edge, H), ramp(light.land, 0.1));
  times(420, (i) => {
    const [x, down] = [(i / 420) * W, roll(0, 1)];
    const colour = ramp(light.land, roll(0, 0.85 - down * 0.5));
    dab(x, edge(x) + 2 + down * (H - edge(x)), UP + roll(-0.1, 0.6), roll(8, 18), roll(2, 4), colour);
  });
};

export const flowers: Layer = ({ light, bank: edge, treeX }, { roll, dab }) => {
  times(74, (i) => {
    const x = roll(0, W);
    const y = edge(x) + (i / 74) * (H - edge(x));
    const [size, colour] = [1.8 + i / 24, pick(roll, light.petals)];
    dab(x - 1, y + size * 2, UP + 0.15, size * 4, 1.2, ramp(light.land, 0.6));
    times(5, (k) =>
      dab(x + Math.cos(k * 1.26 + i) * size, y + Math.sin(k * 1.26 + i) * size * 0.75, k, 1, size * 1.25, colour),
    );
    dab(x, y, 0, 0.5, size * 0.9, '#6a3a1c');
  });
  times(5, (i) => {
    const [x, y] = [W / 2 + (W / 2 - treeX) * roll(0, 0.5), 40 + i * 17 + roll(-6, 6)];
    for (const side of [-1, 1]) dab(x + side * 3.6, y, -side * 0.45, 8, 1.5, light.night ? '#f4f1d8' : '#33304f');
  });
};
