import { lerp, TAU, type Point, type Size } from '../../../sim/maths';
import { easeOut, scatter, starCorners } from '../../../runtime/drawing';
import type { Program } from '../../../runtime/loop';
import type { Ctx } from '../../../runtime/sprites';

/** One goes up this often: fewer than three a second, and none lights the whole sky, so that nothing flashes. */
const EVERY_TICKS = 24;
const CLIMB_TICKS = 44;
const BLOOM_TICKS = 120;
const SPARKS = 50;
const COLOURS = ['#ffd05c', '#ff7aa8', '#6fe3ff', '#a6f57a', '#ff9a52', '#c9a0ff', '#fff4dc'];

const onCircle = (share: number, radius: number): Point => ({
  x: Math.cos(share * TAU) * radius,
  y: Math.sin(share * TAU) * radius,
});

const STAR = starCorners(0, 0, 5, 1.05, 0.45);

/** Where a spark flies to, within about 1 of the burst: a peony, a heart, two rings, a star. */
const FORMS: readonly ((spark: number) => Point)[] = [
  (spark) => onCircle(spark / SPARKS, 0.45 + 0.6 * scatter(spark)),
  (spark) => {
    const t = (spark / SPARKS) * TAU;
    return {
      x: Math.sin(t) ** 3,
      y: -(13 * Math.cos(t) - 5 * Math.cos(2 * t) - 2 * Math.cos(3 * t) - Math.cos(4 * t)) / 16,
    };
  },
  (spark) => onCircle(spark / SPARKS, spark % 2 ? 1 : 0.55),
  (spark) => {
    const along = (spark / SPARKS) * STAR.length;
    const [from, to] = [0, 1].map((next) => STAR[(Math.floor(along) + next) % STAR.length]);
    return { x: lerp(from?.x ?? 0, to?.x ?? 0, along % 1), y: lerp(from?.y ?? 0, to?.y ?? 0, along % 1) };
  },
];

/** Rocket `n` is worked out from its number and its age alone, so a still is just one frame. */
function drawRocket(ctx: Ctx, { width, height }: Size, n: number, age: number): void {
  const x = width * (0.1 + 0.8 * ((n * 0.382) % 1));
  const y = height * (0.12 + (width > height ? 0.36 : 0.2) * scatter(n));
  const radius = Math.sqrt(width * height) * (0.11 + 0.08 * scatter(n + 0.5));
  ctx.strokeStyle = COLOURS[n % COLOURS.length] ?? '';
  if (age < CLIMB_TICKS) {
    const heightAt = (ticks: number): number => lerp(height, y, Math.sin(((ticks / CLIMB_TICKS) * TAU) / 4));
    ctx.globalAlpha = 0.8;
    ctx.lineWidth = radius / 40;
    ctx.beginPath();
    ctx.moveTo(x, heightAt(age - 4));
    ctx.lineTo(x, heightAt(age));
    return ctx.stroke();
  }
  const share = (age - CLIMB_TICKS) / BLOOM_TICKS;
  const form = FORMS[n % FORMS.length];
  // A long faint tail, a glow, a short bright one, and a white-hot tip.
  for (const [behind, alpha, thickness] of [
    [0.3, 0.35, 50],
    [0.03, 0.2, 10],
    [0.08, 0.8, 30],
    [0.002, 1, 34],
  ] as const) {
    if (alpha === 1) ctx.strokeStyle = '#fffbe6';
    ctx.globalAlpha = alpha * Math.min(1, 2.6 * (1 - share));
    ctx.lineWidth = radius / thickness;
    ctx.beginPath();
    for (let spark = 0; form && spark < SPARKS; spark++) {
      const to = form(spark);
      for (const [i, when] of [Math.max(0, share - behind), share].entries()) {
        const reach = easeOut(when * 1.5) * radius;
        ctx[i ? 'lineTo' : 'moveTo'](x + to.x * reach, y + to.y * reach + when * when * radius * 0.45);
      }
    }
    ctx.stroke();
  }
}

/** A display that never ends, and is in full swing at its first frame. */
export function createFireworks(size: Size, playSound?: (name: string, pitch: number) => void): Program {
  let clock = 12 * EVERY_TICKS;
  return {
    tick() {
      clock++;
      if (clock % EVERY_TICKS === 0) playSound?.('launch', 0.8 + 0.4 * scatter(clock));
      if ((clock - CLIMB_TICKS) % EVERY_TICKS === 0) playSound?.('burst', 0.7 + 0.6 * scatter(clock));
    },
    draw(ctx, blend) {
      ctx.lineCap = 'round';
      const now = clock + blend;
      const first = Math.ceil((now - CLIMB_TICKS - BLOOM_TICKS) / EVERY_TICKS);
      for (let n = first; n * EVERY_TICKS <= now; n++) drawRocket(ctx, size, n, now - n * EVERY_TICKS);
    },
  };
}
