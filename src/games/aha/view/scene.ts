import { dice, type Roll } from '../../../runtime/drawing';
import type { Point } from '../../../sim/maths';
import { words } from '../words';
import { CANVAS } from './marks';
import { pick } from './pen';

/** A time of day. Sky runs from the top to the horizon; the other lists from dark to light. */
interface Light {
  title: (values: { landmark: string }) => string;
  night: boolean;
  sky: string[];
  glow: string;
  far: string;
  water: string;
  land: string[];
  leaves: string[];
  petals: [string, ...string[]];
}

function light(title: Light['title'], colours: string, night = false): Light {
  const [sky = [], [glow = '', far = '', water = ''] = [], land = [], leaves = [], [petal = '', ...petals] = []] =
    colours.split('|').map((group) => group.split(' ').map((hex) => `#${hex}`));
  return { title, night, sky, glow, far, water, land, leaves, petals: [petal, ...petals] };
}

// Sky | glow, mountains, water | land | leaves | petals
const LIGHTS: [Light, ...Light[]] = [
  light(
    words.paintings.starlight,
    '16246b 2850a8 6fb0d0|ffe777 28367e 1b3f8a|10303f 27636a 74a583|0b1f2c 1b4a48 54907a|ffd84d f4f1d8 9db8ff',
    true,
  ),
  light(
    words.paintings.sunset,
    '4b3a8f d9608a ff9e57 ffd97a|fff2b0 6b3f86 4a4a9c|33284f 7a5560 e0a055|241c3c 5a3566 d0706a|ffcf4a ff7a59 fff0d0',
  ),
  light(
    words.paintings.spring,
    '6fa8e0 bcd6f0 ffd9d6|fff8dc 8a8fd0 5ea7cf|2f7050 6db35e cfe283|c4548c f59ec0 fff0f2|ffffff ffe066 b48ae8',
  ),
  light(
    words.paintings.highSummer,
    '1f6fc4 4fb0e0 c5efe6|fff3a0 4f7fb8 1487b0|4f7a2a d0a52c fbe071|16402e 3a7d3a a5c94e|e8392b ff6b3d fff6dc',
  ),
  light(
    words.paintings.autumn,
    '2f7f8f 8cc4b4 fbe3a6|fff6cf 66709e 2b7386|5a3a26 b0702c ecc060|9c2a1e e8701f ffc94a|fff0c4 d9402a ffb838',
  ),
  light(
    words.paintings.winterMoon,
    '2a1f63 5560b8 69d6c2|f4fbff 4a4f9e 2c4a8f|6f7fc4 b4c6ee f6f9ff|12284a 285a78 bfe4ee|ffffff e0507a cfe0ff',
    true,
  ),
  light(
    words.paintings.firstLight,
    '7d78cf e3a4cf ffd2a0 fff0bf|fffbe6 9a72b8 6f86cf|41327f 8a66c4 d6b0ee|1f4a48 46876a c0d68a|ffe27a ffffff f58fb8',
  ),
];

type Round = Point & { radius: number };

/** What one painting shows, and where. */
export interface Scene {
  light: Light;
  landmark: 'lighthouse' | 'windmill' | 'village';
  tree: 'cypress' | 'bough' | 'pine';
  /** Water in the middle distance, or else fields. */
  wet: boolean;
  horizonY: number;
  sun: Round;
  eddies: Round[];
  clouds: Round[];
  landmarkX: number;
  treeX: number;
  /** The top edge of the mountains, of the landmark's hill and of the near bank. */
  ridge: (x: number) => number;
  hill: (x: number) => number;
  bank: (x: number) => number;
}

function waves(roll: Roll, lengthPx: number, form: (radians: number) => number): (x: number) => number {
  const [a, b, c] = [roll(0, 9), roll(0, 9), roll(0, 9)];
  return (x) =>
    form(x / lengthPx + a) * 0.6 + form((x * 2.3) / lengthPx + b) * 0.28 + form((x * 5.1) / lengthPx + c) * 0.12;
}

export const titleOf = ({ light, landmark }: Scene): string => light.title({ landmark: words.landmarks[landmark]() });

export function sceneOf(seed: string): Scene {
  const roll = dice(`scene ${seed}`);
  const chosen = pick(roll, LIGHTS);
  const landmark = pick<Scene['landmark']>(roll, ['lighthouse', 'windmill', 'village']);
  const flipped = roll(0, 1) < 0.5;
  const across = (min: number, max: number): number => CANVAS.width * (flipped ? 1 - roll(min, max) : roll(min, max));
  const horizonY = roll(195, 228);
  const landmarkX = across(0.72, 0.82);
  const treeX = across(0.09, 0.17);
  const heightPx = roll(35, 90);
  const peaks = waves(roll, roll(55, 95), (radians) => 1 - Math.abs(Math.sin(radians)));
  const swell = waves(roll, 80, Math.sin);
  const weather = [0.08, 0.62].map((from) => ({ x: across(from, from + 0.28), y: roll(40, 90), radius: roll(36, 58) }));
  const cloudCount = chosen.night ? 0 : pick(roll, [0, 1, 2, 2]);
  return {
    light: chosen,
    landmark,
    tree: pick<Scene['tree']>(roll, ['cypress', 'bough', 'bough', 'pine']),
    wet: landmark === 'lighthouse' || roll(0, 1) < 0.45,
    horizonY,
    sun: { x: across(0.38, 0.56), y: roll(58, 112), radius: roll(19, 29) },
    eddies: weather.slice(cloudCount),
    clouds: weather.slice(0, cloudCount),
    landmarkX,
    treeX,
    ridge: (x) => horizonY - 6 - peaks(x) * heightPx * 1.2,
    hill: (x) => horizonY + 12 + swell(x) * 4 + ((x - landmarkX) / (x > landmarkX === flipped ? 15 : 30)) ** 2,
    bank: (x) => 282 + Math.abs(x - treeX) * 0.1 + swell(x + 300) * 11,
  };
}
