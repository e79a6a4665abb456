import { lerp, TAU } from '../sim/maths';
import { easeBack } from './drawing';
import { stampFast, type Ctx, type Sprite } from './sprites';

type Range = readonly [number, number];

/** A kind of spray, as data. Ranges are drawn from anew for each particle. */
export interface Burst {
  sprites: readonly Sprite[];
  count: number;
  speedPxPerTick: Range;
  lifeTicks: Range;
  /** The directions thrown, in radians clockwise from the right; all round if absent. */
  angle?: Range;
  gravityPxPerTick2?: number;
  /** The share of speed kept each tick. */
  drag?: number;
  /** The greatest turn a tick, in radians, either way. */
  spin?: number;
  scale?: Range;
  /** How far from the burst's place a particle may start. */
  spreadPx?: number;
  /** `shrink` dwindles to nothing, `grow` swells as it fades, `pop` springs in. All fade at the end. */
  size?: 'shrink' | 'grow' | 'pop';
}

/** One sprite that stays where it is put, such as a ring that spreads from a hit. */
export const stillBurst = (picture: Sprite, lifeTicks: number, size: NonNullable<Burst['size']>): Burst => ({
  sprites: [picture],
  count: 1,
  speedPxPerTick: [0, 0],
  lifeTicks: [lifeTicks, lifeTicks],
  size,
});

interface Particle {
  burst: Burst;
  sprite: Sprite;
  x: number;
  y: number;
  vx: number;
  vy: number;
  radians: number;
  spin: number;
  scale: number;
  age: number;
  life: number;
}

const MAX_PARTICLES = 240;

const within = ([min, max]: Range): number => lerp(min, max, Math.random());

export interface Particles {
  add(burst: Burst, x: number, y: number): void;
  tick(): void;
  draw(ctx: Ctx, blend: number): void;
}

function sizeOf({ burst, life }: Particle, age: number): number {
  if (burst.size === 'shrink') return 1 - age / life;
  if (burst.size === 'grow') return 0.3 + 0.7 * Math.sqrt(age / life);
  return burst.size === 'pop' ? easeBack((age + 2) / 9) : 1;
}

export function createParticles(): Particles {
  const live: Particle[] = [];
  return {
    add(burst, x, y) {
      const spread = burst.spreadPx ?? 0;
      for (let i = 0; i < burst.count; i++) {
        const sprite = burst.sprites[Math.floor(Math.random() * burst.sprites.length)];
        if (!sprite) return;
        const angle = within(burst.angle ?? [0, TAU]);
        const speed = within(burst.speedPxPerTick);
        live.push({
          burst,
          sprite,
          x: x + within([-spread, spread]),
          y: y + within([-spread, spread]),
          vx: Math.cos(angle) * speed,
          vy: Math.sin(angle) * speed,
          radians: burst.spin ? within([0, TAU]) : 0,
          spin: (burst.spin ?? 0) * within([-1, 1]),
          scale: within(burst.scale ?? [1, 1]),
          age: 0,
          life: within(burst.lifeTicks),
        });
      }
      if (live.length > MAX_PARTICLES) live.splice(0, live.length - MAX_PARTICLES);
    },
    tick() {
      let kept = 0;
      for (const particle of live) {
        const { drag = 1, gravityPxPerTick2 = 0 } = particle.burst;
        particle.x += particle.vx;
        particle.y += particle.vy;
        particle.vx *= drag;
        particle.vy = particle.vy * drag + gravityPxPerTick2;
        particle.radians += particle.spin;
        if (++particle.age + 1 < particle.life) live[kept++] = particle;
      }
      live.length = kept;
    },
    draw(ctx, blend) {
      for (const particle of live) {
        const { sprite, x, y, vx, vy, radians, spin, scale, life } = particle;
        const age = particle.age + blend;
        ctx.globalAlpha = Math.max(0, Math.min(1, (1 - age / life) * 3));
        stampFast(ctx, sprite, x + vx * blend, y + vy * blend, radians + spin * blend, scale * sizeOf(particle, age));
      }
      ctx.globalAlpha = 1;
    },
  };
}
