import { clamp } from '../../../../sim/maths';
import { box, faded, ink, scatter, times } from '../../../../runtime/drawing';
import { stamp, type Ctx } from '../../../../runtime/sprites';
import { CREAM, INK } from '../../view/paper';
import { feather, ringReachPx } from '../feathers';
import { landOf } from '../lands';
import {
  BIRD_X,
  FIELD,
  GROUND_Y,
  PILLAR_WIDTH,
  type Gate,
  type Hazard,
  type JourneyState,
  type Pickup,
  type Wind,
} from '../state';
import { HAWK_AIM_PX, HAZARD_RADIUS, hazardAt, isHazard, isWind, pickupY, takesAim, wallsAt } from '../things';
import { alarm, bubble, chickAt, downdraught, RINGS, seed, updraught } from './cast';
import { hazardSprite, thorns } from './hazards';
import { drawPillar } from './pillars';

/** What a frame draws from. `birdX` lies between two ticks, and `clock` stands still for reduced motion. */
export interface Scene {
  state: JourneyState;
  birdX: number;
  clock: number;
}

/** A hawk's line shows from this far off. */
const WARNING_PX = HAWK_AIM_PX + 150;

export const inField = ({ birdX }: Scene, x: number): number => BIRD_X + x - birdX;

function dashes(ctx: Ctx, left: number, right: number, y: number, fill: string, thickPx: number): void {
  ctx.fillStyle = fill;
  for (let x = left; x < right; x += thickPx * 4) ctx.fillRect(x, y - thickPx / 2, thickPx * 2.4, thickPx);
}

function drawGate(ctx: Ctx, scene: Scene, gate: Gate): void {
  const { state, birdX } = scene;
  const left = inField(scene, gate.x - gate.width / 2);
  // What ended the run stays solid, to show the cause.
  ctx.globalAlpha = gate.broken && !(state.crash && !gate.done) ? 0.3 : 1;
  // The thorns are what has grown into the gap.
  const grownPx = Math.min(18, state.thornPx / 2);
  for (const { y, height } of wallsAt(state, gate, birdX))
    times(gate.width / PILLAR_WIDTH, (i) => {
      const x = left + i * PILLAR_WIDTH;
      drawPillar(ctx, landOf(state).id, x, y + grownPx, y + height - grownPx);
      for (const side of grownPx > 0 ? [1, -1] : [])
        stamp(
          ctx,
          thorns,
          x + PILLAR_WIDTH / 2,
          y + height / 2 - (side * (height - grownPx)) / 2,
          0,
          1,
          (side * grownPx) / 18,
        );
    });
  ctx.globalAlpha = 1;
  if (gate.motion !== 'bite' || gate.broken) return;
  for (const { y, height } of gate.gaps)
    for (const side of [-1, 1])
      dashes(ctx, left, left + gate.width, y + (side * (height + state.traits.gapPx - state.thornPx)) / 2, CREAM, 3);
}

export function drawWind(ctx: Ctx, kind: Wind['kind'], left: number, width: number, clock: number): void {
  const rises = kind === 'thermal';
  box(ctx, left, 0, width, GROUND_Y, 0, { fill: rises ? '#ff9d3d40' : '#3f6fd042' });
  times(15, (i) => {
    const flownPx = (i * 48 + clock * (3 + scatter(i))) % GROUND_Y;
    const x = left + (width * (1 + 2 * (i % 3))) / 6;
    stamp(ctx, rises ? updraught : downdraught, x, rises ? GROUND_Y - flownPx : flownPx);
  });
}

function drawHazard(ctx: Ctx, scene: Scene, hazard: Hazard): void {
  const at = hazardAt(hazard, scene.birdX);
  const x = inField(scene, at.x);
  ctx.globalAlpha = hazard.broken && !scene.state.crash ? 0.3 : 1;
  const picture = hazardSprite(hazard.kind, scene.clock);
  if (!takesAim(hazard)) {
    const hub = { x: inField(scene, hazard.x), y: hazard.kind === 'sail' ? hazard.y : 0 };
    if (hazard.kind === 'lantern' || hazard.kind === 'sail') {
      ctx.beginPath();
      ctx.moveTo(hub.x, hub.y);
      ctx.lineTo(x, at.y);
      ink(ctx, { stroke: `${CREAM}99`, width: hub.y ? 5 : 1.5 });
    }
    stamp(ctx, picture, x, at.y);
  } else if (hazard.x - scene.birdX < WARNING_PX) {
    const endX = clamp(x, 0, FIELD.width);
    if (hazard.aimed && x > BIRD_X)
      box(ctx, 0, at.y - HAZARD_RADIUS, endX, 2 * HAZARD_RADIUS, 0, { fill: '#ff3b304d' });
    if (x > BIRD_X) dashes(ctx, 0, endX, at.y, hazard.aimed ? '#e8261c' : `${INK}88`, hazard.aimed ? 5 : 3);
    if (x > FIELD.width + 30) stamp(ctx, alarm, FIELD.width - 28, at.y);
    else stamp(ctx, picture, x, at.y);
  }
  ctx.globalAlpha = 1;
}

function drawPickup(ctx: Ctx, scene: Scene, pickup: Pickup, half: 'behind' | 'inFront'): void {
  const { state, birdX, clock } = scene;
  const { kind } = pickup;
  const [x, y] = [inField(scene, pickup.x), pickupY(pickup, birdX)];
  if (kind === 'ring' || kind === 'gold') {
    const swell = pickup.taken ? clamp((birdX - pickup.x) / 60, 0, 1) : 0;
    faded(ctx, pickup.done && !pickup.taken ? 0.35 : 1 - swell, () =>
      stamp(ctx, RINGS[kind][half], x, y, 0, (ringReachPx(state) / 27) * (1 + swell * 0.7)),
    );
  } else if (half === 'behind' && !pickup.taken) {
    if (kind === 'seed') return stamp(ctx, seed, x, y);
    const bobY = y + Math.sin(clock / 12) * 4;
    if (!feather(state, 'cuckoo')) stamp(ctx, bubble, x, bobY);
    stamp(ctx, chickAt(clock), x, bobY);
  }
}

const inView = (scene: Scene) => scene.state.things.filter(({ x }) => x - scene.birdX < FIELD.width);

export function drawThingsBehind(ctx: Ctx, scene: Scene): void {
  for (const thing of inView(scene)) {
    if (isWind(thing)) drawWind(ctx, thing.kind, inField(scene, thing.x - thing.width / 2), thing.width, scene.clock);
    else if (thing.kind === 'gate') drawGate(ctx, scene, thing);
    else if (!isHazard(thing)) drawPickup(ctx, scene, thing, 'behind');
  }
}

export function drawThingsInFront(ctx: Ctx, scene: Scene): void {
  for (const thing of inView(scene)) {
    if (isHazard(thing)) {
      if (!(thing.done && thing.broken)) drawHazard(ctx, scene, thing);
    } else if (!isWind(thing) && thing.kind !== 'gate') drawPickup(ctx, scene, thing, 'inFront');
  }
}
