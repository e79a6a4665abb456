import { cos, lerp, sin, TAU, type Point } from '../../sim/maths';
import { createRandom, randomChance, randomInt, randomPick } from '../../sim/random';
import { FIELD, KINDS, newEnemy, OFFSTAGE_PX, WEAPONS, type Enemy, type Kind, type ShooterState } from './state';

const LANES = 200;
const SPEED_STEPS = 10;
const BOSS_EVERY = 5;
/** The lull before a wave, in which its name shows. */
export const LULL_TICKS = 80;

/** The original's enemy. Its lane is the y of its top edge. */
export function dealScout({ world, tuning, seed, tick }: ShooterState): Enemy {
  const fromLeft = randomChance(world, 0.5);
  const y = randomInt(world, 0, LANES - 1) + KINDS.scout.radius;
  const speed = lerp(
    tuning.slowestEnemy,
    tuning.fastestEnemy,
    randomInt(world, 0, SPEED_STEPS - 1) / (SPEED_STEPS - 1),
  );
  const x = fromLeft ? -OFFSTAGE_PX : FIELD.width + OFFSTAGE_PX;
  return { ...newEnemy('scout', x, y, createRandom(seed, `scout ${tick}`)), vx: fromLeft ? speed : -speed };
}

/** A place by its column, counted from the middle, and its row. */
type Formation = (column: number, row: number, columns: number) => Point;

const FORMATIONS: readonly Formation[] = [
  // An arrowhead, ranks, a pair of wings, rings and a zigzag.
  (column, row) => ({ x: column * 64, y: 150 + row * 56 - Math.abs(column) * 22 }),
  (column, row) => ({ x: column * 66, y: 84 + row * 62 }),
  (column, row) => ({ x: column * 64, y: 76 + row * 56 + column * column * 5 }),
  (column, row, columns) => {
    const radians = (TAU * (column + row / 2)) / columns;
    return { x: sin(radians) * (100 + row * 80), y: 180 + cos(radians) * (58 + row * 34) };
  },
  (column, row) => ({ x: column * 64, y: 76 + row * 66 + (Math.abs(column) % 2) * 32 }),
];

/** In the order in which the first waves bring them in. */
const SPECIALISTS: readonly Kind[] = ['diver', 'aimer', 'splitter', 'shielded'];

export const isBossWave = (wave: number): boolean => wave > 0 && wave % BOSS_EVERY === 0;

/** Which of the three bosses a wave brings. */
export const bossOf = (wave: number): number => (Math.ceil(wave / BOSS_EVERY) + 2) % 3;

/** Each boss takes a third more than the first did. */
export const bossHits = ({ tuning, wave }: ShooterState): number =>
  Math.round((tuning.bossHits * (wave / BOSS_EVERY + 2)) / 3);

/** A wave depends on the seed and its number alone, however long the earlier ones took. */
export function dealWave(state: ShooterState): Enemy[] {
  const { seed, wave } = state;
  const random = createRandom(seed, `wave ${wave}`);
  const middle = FIELD.width / 2;
  const enemies: Enemy[] = [];
  function add(kind: Kind, fromX: number, fromY: number, delayTicks: number, rest: Partial<Enemy>): void {
    const enemy = newEnemy(kind, fromX, fromY, createRandom(seed, `wave ${wave} enemy ${enemies.length}`));
    enemies.push({ ...enemy, flight: 'enter', age: -LULL_TICKS - delayTicks, ...rest });
  }

  if (isBossWave(wave)) {
    add('boss', middle, -120, 30, { home: { x: middle, y: 130 }, hitsLeft: bossHits(state), gift: 'life' });
    for (const offset of [-220, -150, 150, 220]) {
      const gift = Math.abs(offset) > 200 ? randomPick(random, WEAPONS) : null;
      add('diver', middle + offset, -OFFSTAGE_PX, 70, { home: { x: middle + offset, y: 230 }, gift });
    }
    return enemies;
  }

  const columns = wave < 4 ? 7 : 9;
  const rows = wave < 3 ? 2 : 3;
  const formation = randomPick(random, FORMATIONS);
  const known = SPECIALISTS.slice(0, wave);
  for (let row = 0; row < rows; row++) {
    const specialist = (row === 0 && SPECIALISTS[wave - 1]) || randomPick(random, known);
    const fromX = randomChance(random, 0.5) ? -OFFSTAGE_PX : FIELD.width + OFFSTAGE_PX;
    for (let i = 0; i < columns; i++) {
      const column = i - (columns - 1) / 2;
      const { x, y } = formation(column, row, columns);
      const special = (i + row) % 2 === 1 || (row === 0 && wave > BOSS_EVERY);
      add(special ? specialist : 'drone', fromX, 40, row * 40 + i * 7, { home: { x: middle + x, y } });
    }
  }
  randomPick(random, enemies).gift = randomPick(random, WEAPONS);
  // A scout runs a gift across the top of every wave.
  const heading = randomChance(random, 0.5) ? 1 : -1;
  const gift = wave % 3 === 0 ? 'shield' : randomPick(random, WEAPONS);
  add('scout', middle - heading * (middle + OFFSTAGE_PX), 34, 150, { flight: 'cross', vx: heading * 3.5, gift });
  return enemies;
}
