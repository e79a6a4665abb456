// Knows the game only as a player does: where the pipes were seen to be, and the published physics. It takes nothing
// from the dealing, the bot or the workshop's check, and its flights count only once the real rules have flown them.

const [BIRD_X, RADIUS, PIPE_WIDTH, GROUND_Y, START_Y] = [120, 12, 52, 360, 170];
export const TICKS_A_FLAP = 10;

interface Flap {
  tick: number;
  y: number;
  before: Flap | null;
}

/** For each tick, the heights between which the bird is safe. The bird counts as a square, which only makes it harder. */
export function createCorridor(ticks: number) {
  const roof = new Float64Array(ticks + 2).fill(RADIUS);
  const floor = new Float64Array(ticks + 2).fill(GROUND_Y - RADIUS);
  return {
    ticks,
    isClear: (tick: number, y: number) => y > (roof[tick] ?? GROUND_Y) && y < (floor[tick] ?? 0),
    /** A pipe seen on one tick. It also counts a tick before it arrives and after it leaves, for the path between. */
    see(tick: number, left: number, top: number, bottom: number, speed: number) {
      if (left - speed > BIRD_X + RADIUS || left + PIPE_WIDTH + speed < BIRD_X - RADIUS) return;
      roof[tick] = Math.max(roof[tick] ?? 0, top + RADIUS);
      floor[tick] = Math.min(floor[tick] ?? 0, bottom - RADIUS);
    },
  };
}

/**
 * The ticks on which to flap to reach the corridor's end, or null. A flap forgets the bird's speed, so the reachable
 * set is one of (tick, height) pairs. Each whole pixel of it is opened once, latest flap first, until one gets through.
 */
export function findFlight(
  corridor: ReturnType<typeof createCorridor>,
  { jumpHeight, gravity }: Record<'jumpHeight' | 'gravity', number>,
): number[] | null {
  const launch = Math.sqrt(2 * gravity * jumpHeight + (gravity * gravity) / 4) - gravity / 2;
  const seen = new Uint8Array((corridor.ticks + 2) * GROUND_Y);
  const open: Flap[] = [{ tick: 1, y: START_Y, before: null }];
  for (let flap = open.pop(); flap; flap = open.pop()) {
    const cell = flap.tick * GROUND_Y + Math.floor(flap.y);
    if (seen[cell]) continue;
    seen[cell] = 1;
    for (let { tick, y } = flap, fall = -launch; corridor.isClear(tick, (y += fall)); fall += gravity) {
      if (++tick > corridor.ticks) return ticksOf(flap);
      if (tick - flap.tick >= TICKS_A_FLAP) open.push({ tick, y, before: flap });
    }
  }
  return null;
}

function ticksOf(last: Flap): number[] {
  const ticks = [];
  for (let flap: Flap | null = last; flap; flap = flap.before) ticks.push(flap.tick);
  return ticks.toReversed();
}
