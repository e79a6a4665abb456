import { expect, test } from 'vitest';
import { distance } from '../../sim/maths';
import { sweepCircle } from '../../sim/sweep';
import { createChart, rollIslandCount, SHALLOWS_PX } from './chart';
import { IRISES, rollMonsters, SKINS } from './monsters';
import { FRAME_PX } from './routes';
import { FIELD } from './state';

const SEEDS = Array.from({ length: 10_000 }, (_, i) => `world ${i}`);

const withinFrame = ({ x, y }, radius) => Math.min(x, y, FIELD.width - x, FIELD.height - y) - radius > FRAME_PX;

function faultOf({ islands, compass, routes }) {
  const hazards = [compass, ...islands];
  for (const island of islands) {
    const { lobes, radius } = island;
    if (radius < 24) return 'an island has dwindled';
    if (!withinFrame(island, radius)) return 'an island touches the border';
    if (hazards.some((other) => other !== island && distance(island, other) <= radius + other.radius))
      return 'an island touches another, or the compass';
    if (lobes.length !== 12) return 'an island is not twelve ellipses';
    if (lobes.some((lobe) => distance(lobe, island) + lobe.long + SHALLOWS_PX > radius + 1e-6))
      return 'an island leaves its circle';
    const joined = (lobe, i) => i === 0 || lobes.slice(0, i).some((to) => distance(lobe, to) < lobe.short + to.short);
    if (!lobes.every(joined)) return 'an island is in pieces';
  }
  for (const [leg, route] of routes.entries()) {
    if (distance(route[0], islands[leg]) > islands[leg].radius + 10) return 'a route starts far from its island';
    if (leg < routes.length - 1 && route.length < 8) return 'a leg is too short to be seen';
    if (distance(route.at(-1), routes[(leg + 1) % routes.length][0]) > 0) return 'the routes do not join';
    for (let i = 1; i < route.length; i++) {
      const from = route[i - 1];
      const move = { x: route[i].x - from.x, y: route[i].y - from.y };
      if (!withinFrame(from, 0)) return 'a route leaves the chart';
      const reach = Math.abs(move.x) + Math.abs(move.y);
      for (const hazard of hazards) {
        const far = Math.max(Math.abs(hazard.x - from.x), Math.abs(hazard.y - from.y)) > hazard.radius + reach;
        if (!far && sweepCircle(from, move, hazard, hazard.radius) !== null) return 'a route runs aground';
      }
    }
  }
  return null;
}

test('a chart has four islands, and four more at 60% each', () => {
  const counts = SEEDS.map(rollIslandCount);
  expect(new Set(counts)).toEqual(new Set([4, 5, 6, 7, 8]));
  [0.0256, 0.1536, 0.3456, 0.3456, 0.1296].forEach((share, extra) => {
    expect(Math.abs(counts.filter((count) => count === 4 + extra).length / SEEDS.length - share)).toBeLessThan(0.012);
  });
});

test('over 10,000 seeds every island is placed, apart, and every route is in open water', () => {
  const faults = SEEDS.flatMap((seed) => {
    const count = rollIslandCount(seed);
    const chart = createChart(seed, count, FIELD);
    const fault = chart.islands.length === count ? faultOf(chart) : 'an island is missing';
    return fault ? [`${seed}: ${fault}`] : [];
  });
  expect(faults.slice(0, 9)).toEqual([]);
});

test('over 10,000 seeds monsters fill their stated ranges, and never leave them', () => {
  const crews = SEEDS.map((seed) => rollMonsters(seed, rollIslandCount(seed) - 1, false));
  const monsters = crews.flat();
  const seen = (key) => [...new Set(monsters.map((monster) => monster[key]))].join(' ').split(' ').toSorted().join(' ');
  function expectRange(values, min, max) {
    const sorted = Float64Array.from(values).toSorted();
    expect(sorted[0]).toBeGreaterThanOrEqual(min);
    expect(sorted[0]).toBeLessThan(min + 0.1);
    expect(sorted.at(-1)).toBeLessThanOrEqual(max);
    expect(sorted.at(-1)).toBeGreaterThan(max - 0.1);
  }
  expect(['eyes', 'top', 'tentacles', 'teeth', 'kind'].map(seen)).toEqual([
    '1 2 3',
    'bare horns spikes',
    '3 4 5 6',
    '2 3 4 5',
    'brawler',
  ]);
  expectRange(
    monsters.map((monster) => monster.skin),
    0,
    SKINS - 1,
  );
  expectRange(
    monsters.map((monster) => monster.iris),
    0,
    IRISES - 1,
  );
  expectRange(
    monsters.map((monster) => monster.hornLength),
    20,
    40,
  );
  [1.5, 1, 0.8].forEach((scale, i) => {
    expectRange(
      monsters.filter(({ eyes }) => eyes === i + 1).map(({ eyeSize }) => eyeSize),
      22 * scale,
      32 * scale,
    );
  });
  const titled = monsters.filter(({ title }) => title === 'oneEyed');
  expect(titled.every(({ eyes }) => eyes === 1)).toBe(true);
  expect(Math.abs(titled.length / monsters.filter(({ eyes }) => eyes === 1).length - 0.5)).toBeLessThan(0.015);
  expect(crews.every((crew) => new Set(crew.map(({ name }) => name.join(''))).size === crew.length)).toBe(true);
});

test('every expedition meets all four kinds, and the monarch last', () => {
  for (const seed of SEEDS.slice(0, 200)) {
    const kinds = rollMonsters(seed, 7, true).map(({ kind }) => kind);
    expect(kinds.slice(0, 4).toSorted()).toEqual(['brawler', 'diver', 'guard', 'thrower']);
    expect(kinds.indexOf('monarch')).toBe(6);
  }
});
