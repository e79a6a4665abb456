import { type Progress, isFinale, lapOf } from '../../../sim/encore';
import { createRandom, randomChance, randomInt, randomPick, type Random } from '../../../sim/random';
import { rushStep, shiftOf } from './shifts';
import { BAR_STEPS, BELTS, mustCrack, SHIFT_STEPS, type Egg, type Kind, type RushState } from './state';
import { knob, type Knob } from './tuning';

const KINDS: Readonly<Record<string, Kind>> = {
  x: 'bad',
  G: 'bad',
  b: 'good',
  f: 'hot',
  h: 'long',
  c: 'link',
  F: 'fox',
  s: 'sleeper',
  j: 'hopper',
  g: 'gold',
};
/** The belts that a bar's eggs take in turn. */
const WALKS = ['0121', '0202', '0012', '1012', '0122', '1102', '0210'];
/** The share of a rush order's eggs that must be perfect. */
const ORDER_SHARE = 0.8;
export const LINK_STEPS = 2 / 3;

interface Motif {
  bar: string;
  walk: readonly number[];
}

export const createEgg = (kind: Kind, belt: number, step: number, count = 0, from = belt): Egg => ({
  kind,
  belt,
  from,
  step,
  count,
  doused: null,
  fate: null,
  changedAt: 0,
});

/** Thins out what falls between the beats. It is done once a motif, so that a repeat is a true one. */
function drawMotif(random: Random, bars: readonly string[], crowd: number): Motif {
  const bar = randomPick(random, bars).replace(/[^.-]/g, (letter, step: number) => {
    if (randomChance(random, crowd / 100)) return letter;
    return step % 2 ? '.' : letter.replace(/[cG]/, 'x');
  });
  return { bar, walk: randomPick(random, WALKS).split('').map(Number) };
}

const mirrored = ({ bar, walk }: Motif): Motif => ({ bar, walk: walk.map((belt) => 2 - belt) });

export function layBar({ bar, walk }: Motif, first: number): Egg[] {
  let turn = 0;
  return bar.split('').flatMap((letter, i) => {
    const kind = KINDS[letter];
    if (!kind) return [];
    const [belt, step] = [walk[turn++ % walk.length] ?? 1, first + i];
    const beside = belt === 1 ? (walk[0] ? 0 : 2) : 1;
    if (kind === 'link') {
      const way = belt === 2 ? [2, 1, 0] : BELTS;
      return way.map((each, n) => createEgg(kind, each, step + n * LINK_STEPS, n + 1, way[n - 1]));
    }
    const held = /^-*/.exec(bar.slice(i + 1))?.[0].length ?? 0;
    const egg = createEgg(kind, belt, step, held, kind === 'hopper' ? beside : belt);
    return letter === 'G' ? [createEgg('gold', beside, step - 0.5), egg] : [egg];
  });
}

/** Blue eggs go on the beat, where no other egg is within a step and a half on their belt. */
function layDecoys(random: Random, eggs: readonly Egg[], share: number): Egg[] {
  const decoys: Egg[] = [];
  for (let step = 2 * BAR_STEPS; step < SHIFT_STEPS; step += 2) {
    const belt = randomInt(random, 0, 2);
    const near = (egg: Egg): boolean =>
      (egg.belt === belt || egg.from === belt) && step > egg.step - 1.5 && step < egg.step + egg.count + 1.5;
    if (randomChance(random, share) && !eggs.some(near)) decoys.push(createEgg('good', belt, step));
  }
  return decoys;
}

/** The share of the last order's eggs that must be perfect for the run to be won. It is 0 in any other shift. */
export const winningShare = (run: Progress): number => (isFinale(run) ? knob(run, 'lastOrder') / 100 : 0);

/** One bar counts in. Then phrases of four: a motif, the same again, its mirror image, and an answer. */
export function dealShift(run: Progress<Knob>, extraWanted = 0): Pick<RushState, 'eggs' | 'order'> {
  const { seed, tuning, stage } = run;
  const random = createRandom(seed, `shift ${stage}`);
  const { bars, rush } = shiftOf(run);
  const eggs: Egg[] = [];
  for (let first = 0; first < SHIFT_STEPS; first += 4 * BAR_STEPS) {
    const pool = first >= rushStep(run) ? rush : lapOf(run) > 0 ? [...bars, ...rush] : bars;
    const motif = drawMotif(random, pool, tuning.crowd);
    const others = pool.filter((bar) => bar !== motif.bar);
    [motif, motif, mirrored(motif), drawMotif(random, others, tuning.crowd)].forEach((each, bar) => {
      if (first + bar > 0) eggs.push(...layBar(each, first + bar * BAR_STEPS));
    });
  }
  const ordered = eggs.filter((egg) => mustCrack(egg) && egg.step >= rushStep(run)).length;
  const share = winningShare(run) || ORDER_SHARE;
  return {
    eggs: [...eggs, ...layDecoys(random, eggs, tuning.decoys / 100)].toSorted((a, b) => a.step - b.step),
    order: { wanted: Math.min(ordered, Math.ceil(ordered * share) + extraWanted), done: 0 },
  };
}
