import { Button, Pointer, toInput } from '../../src/sim/input';
import { createRandom, randomChance, randomInt } from '../../src/sim/random';

/** Seeded mashing: every field of the input, held for a while and then changed. */
export function createMasher(seed, field) {
  const random = createRandom(seed, 'masher');
  const roll = (min, max) => randomInt(random, min, max);
  let wish = {};
  return () => {
    if (randomChance(random, 0.12)) {
      const pointer = roll(0, 2);
      const far = randomChance(random, 0.05) ? 9000 : 60;
      const place = { pointerX: roll(-far, field.width + far), pointerY: roll(-far, field.height + far) };
      const drag = { pointerX: roll(-far, far), pointerY: roll(-far, far) };
      const keys = randomChance(random, 0.4)
        ? { held: roll(0, 127), stickX: roll(-16, 16), stickY: roll(-16, 16) }
        : {};
      wish = { pointer, ...(pointer === Pointer.drag ? drag : place), ...keys };
    }
    const pressed = randomChance(random, 0.1) ? (randomChance(random, 0.5) ? Button.pointer : roll(0, 255)) : 0;
    return toInput({ ...wish, pressed });
  };
}

/** The path of the first value that JSON would not give back as it is; null if it is all plain. */
export function firstUnplain(value, path = 'state') {
  if (typeof value === 'number') return Number.isFinite(value) ? null : `${path} is ${value}`;
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return null;
  if (typeof value !== 'object' || !(Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype))
    return `${path} is not plain data`;
  for (const [key, item] of Object.entries(value)) {
    const found = firstUnplain(item, `${path}.${key}`);
    if (found) return found;
  }
  return null;
}

/** A tuning from anywhere in each knob's range, with the extremes as likely as all between. */
export function randomTuning(sheet, seed) {
  const random = createRandom(seed, 'tuning');
  const values = Object.entries(sheet.knobs).map(([id, { min, max, step }]) => {
    const between = Math.min(max, min + step * randomInt(random, 0, Math.floor((max - min) / step)));
    return [id, [min, max, between, between][randomInt(random, 0, 3)]];
  });
  return Object.fromEntries(values);
}
