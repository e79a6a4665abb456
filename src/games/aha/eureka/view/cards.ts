import { Button, IDLE, pointAt, press } from '../../../../sim/input';
import { currentPreset, withKnobs } from '../../../../sim/tuning';
import type { Cards, Preview } from '../../../contract';
import { muse, PAIRS, traitsOf, type MuseId } from '../muses';
import { start } from '../rules';
import type { EurekaState } from '../state';
import { tuning } from '../tuning';
import { icon } from './icons';

type Place = readonly [x: number, y: number];

const SIDE_PX = 230;
const TICKS = 110;

/** What is on the page as a preview begins. Places are pixels from the middle of the picture. */
interface Scene extends Pick<Partial<Preview>, 'stillTick'> {
  middle?: Place;
  /** Where the head is at each tick. */
  path?(tick: number): Place;
  links?: number;
  bulbs?: readonly Place[];
  /** They fall. */
  balls?: readonly Place[];
  inspired?: boolean;
  dashes?: boolean;
  figure?(rank: number): string;
}

const circle = (tick: number): Place => [56 * Math.cos(tick / 16), 56 * Math.sin(tick / 16)];
const aside = (): Place => [72, 20];
const toEasel = (tick: number): Place => [90, Math.min(50, tick * 3 - 70)];
const row = (count: number, y: number): Place[] =>
  Array.from({ length: count }, (_, i) => [i * 36 - 90, y - (i % 2) * 30]);
const SKIMS: Place[] = [0, 1, 2, 3, 4, 5].map((i) => [i % 2 ? 38 : -38, -30 - i * 34]);
const AROUND: Place[] = [
  [-80, -70],
  [80, -60],
  [-70, 80],
  [85, 70],
];
const ON_TRAIN: Scene = {
  path: aside,
  links: 6,
  balls: [
    [-10, -50],
    [20, -130],
  ],
  stillTick: 32,
};
const DASH: Scene = {
  path: () => [0, 70],
  balls: [...row(6, -40), [-60, -190], [-20, -220]],
  inspired: true,
  dashes: true,
};
const SALE: Scene = { middle: [240, 620], path: toEasel, links: 6 };

const SCENES: Record<MuseId, Scene> = {
  ambition: { path: circle, links: 13, stillTick: 60 },
  brevity: { path: aside, links: 3, figure: (rank) => `+${10 + 20 * rank}` },
  focus: { path: circle, links: 10, stillTick: 50 },
  curiosity: { bulbs: AROUND, stillTick: 6 },
  daring: {
    path: (tick) => [Math.min(40, tick), 0],
    balls: [0, 1, 2, 3].map((i) => [78, -30 - i * 44]),
    links: 4,
    figure: (rank) => `+${10 * rank}%`,
  },
  fury: { ...DASH, stillTick: 42 },
  wit: { balls: SKIMS, stillTick: 50 },
  alchemy: { ...DASH, stillTick: 34 },
  grit: { ...ON_TRAIN, stillTick: 20 },
  memory: { ...ON_TRAIN, balls: [[24, -30]], stillTick: 44 },
  serenity: { balls: [...SKIMS.slice(0, 2), [-90, -80], [90, -100]], inspired: true, stillTick: 10 },
  applause: {
    ...SALE,
    balls: row(2, -90).concat([
      [0, -150],
      [-90, -10],
    ]),
    stillTick: 38,
  },
  wanderlust: { middle: [365, 370], path: (tick) => [Math.min(80, tick * 2 - 10), 0], links: 6, stillTick: 20 },
  panic: { ...SALE, figure: (rank) => `×${1 + rank}` },
  perfection: { path: circle, links: 10, figure: (rank) => `×${1 + rank}`, stillTick: 50 },
  mischief: {
    ...ON_TRAIN,
    balls: [
      [-30, -40],
      [-20, -110],
      [-34, -170],
    ],
  },
  humility: { balls: SKIMS.map(([x, y]) => [x * 0.7, y]) },
  vanity: { ...SALE, figure: (rank) => `×${15 + 5 * rank}` },
  hope: { path: circle, figure: () => '+♥' },
  prudence: { balls: [[0, -110]], stillTick: 20 },
  friendship: { bulbs: AROUND, stillTick: 30 },
  bounty: { ...SALE, path: (tick) => [50, Math.min(50, tick * 3 - 10)], stillTick: 60 },
  whimsy: {
    balls: [
      [55, -10],
      [-62, -90],
      [62, -190],
    ],
    stillTick: 30,
  },
  patience: { bulbs: AROUND, stillTick: 60 },
  flair: { ...DASH, stillTick: 60 },
  charm: {
    path: (tick) => [tick * 0.7 + 20, 20],
    links: 3,
    balls: [
      [-20, -30],
      [-20, -80],
      [-20, -130],
    ],
    stillTick: 50,
  },
  trance: { path: (tick) => [tick < 50 ? -60 : -60 * Math.cos((tick - 50) / 9), 80], balls: row(6, -70) },
  obsession: { path: circle, links: 20, stillTick: 80 },
  genius: { stillTick: 90 },
};

function preview(id: string, rank: number): Preview<EurekaState> {
  const scene = SCENES[id as MuseId];
  const { middle: [x, y] = [240, 400], path = (): Place => [0, 0], links = 0, stillTick = 24 } = scene;
  const placed = ([rightPx, downPx]: Place) => ({ x: x + rightPx, y: y + downPx });
  const still = withKnobs(tuning, currentPreset(tuning, 'normal'), { dealtStages: 0, crowd: 0 });
  const state = start({ mode: 'eureka', seed: 'card', tuning: still });
  const head = placed(path(0));
  state.offers.held[id] = rank;
  state.traits = traitsOf(state);
  state.player = { ...head, aimX: head.x, aimY: head.y };
  // The first bulb has lit, so that none appears at once.
  state.stageTicks = 2;
  state.bird = { ...head };
  state.umbrellas = muse(state, 'prudence');
  state.inspiration = scene.inspired ? state.traits.passesToDash : id === 'genius' ? 4 : 0;
  state.train = Array.from({ length: links }, (_, i) => ({
    ...placed(path === circle ? circle(-7 - i * 4) : [path(0)[0] - 28 - i * 16, path(0)[1]]),
    gold: false,
  }));
  state.bulbs = (scene.bulbs ?? []).map((place, i) => ({
    ...placed(place),
    gold: false,
    from: -20 - i * 20,
    until: 999,
  }));
  state.balls = (scene.balls ?? []).map((place) => ({
    ...placed(place),
    vx: 0,
    vy: 2,
    pull: 0,
    from: 0,
    passed: false,
  }));
  function input(tick: number) {
    if (scene.dashes) return tick === 20 ? press(Button.action) : IDLE;
    return pointAt(placed(path(tick)).x, placed(path(tick)).y);
  }
  const crop = { x: x - SIDE_PX / 2, y: y - SIDE_PX / 2, width: SIDE_PX, height: SIDE_PX };
  return { state, crop, ticks: TICKS, stillTick, input, figure: scene.figure?.(rank) };
}

export const cards: Cards<EurekaState> = { icon, preview, pairs: Object.values(PAIRS) };
