import { isFinale } from '../../../../sim/encore';
import { clamp, lerp, TAU } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import { disc, easeOut, faded, oval, scatter, times } from '../../../../runtime/drawing';
import { blit, centredSprites, stamp, zoomed, type Ctx } from '../../../../runtime/sprites';
import { ownBird, rivalBird, type Bird } from '../../view/bird';
import { CREAM, INK, MUSTARD } from '../../view/paper';
import { feather } from '../feathers';
import { glideY } from '../flight';
import { isSafe } from '../harm';
import { landOf } from '../lands';
import {
  BIRD_X,
  FIELD,
  GIANT_X,
  GROUND_Y,
  isGliding,
  isSwarming,
  PERCH_Y,
  TRAIL_STEP_PX,
  type JourneyState,
} from '../state';
import { chickAt, homeTree, impact, PERCH, RINGS, roost, starling } from './cast';
import { drawDrifters } from './drifters';
import { giantSprite } from './giants';
import { drawGround, drawHorizon, drawSky } from './scenery';
import { drawSigns, isHome } from './signs';
import { drawThingsBehind, drawThingsInFront, inField, type Scene } from './things';

/** The body's radius in the original's sprite, less the margin by which it outgrows its hit circle. */
const SPRITE_RADIUS = 11.5;
const TUMBLE_TICKS = 36;
const HOME = 'meadow';

const sceneOf = (state: JourneyState, view: View): Scene => ({
  state,
  birdX: lerp(state.lastX, state.x, view.blend),
  clock: view.calm ? 0 : view.clock,
});

/** Without a duel, a giant only looms behind its set piece. */
function drawLooming(ctx: Ctx, { state, birdX, clock }: Scene): void {
  const id = landOf(state).setPiece?.id;
  if (!id || state.giant || state.setPieceX === null) return;
  const shown = easeOut(Math.min(birdX - state.setPieceX, state.roostX - 100 - birdX) / 260);
  if (shown > 0)
    faded(ctx, shown * 0.3, () => stamp(ctx, giantSprite(id), FIELD.width / 2, 310 + Math.sin(clock / 30) * 10));
}

const GIANT_SCALE = 0.5;
const DART_TICKS = 10;

const strength = centredSprites(2, 14, 24, (ctx, isLeft: boolean) =>
  oval(ctx, 0, 0, 5, 10, isLeft ? { stroke: INK, fill: '#4fe0d2', width: 2.5 } : { stroke: `${CREAM}99`, width: 2.5 }),
);
const bead = centredSprites(2, 12, 12, (ctx, radius: number, fill: string, width: number) =>
  disc(ctx, 0, 0, radius, { fill, stroke: INK, width }),
);

/** In a duel it flies in from the right, reels at each ring, and tumbles or leaves. */
function drawGiant(ctx: Ctx, { state, birdX, clock }: Scene): void {
  const [id, { giant, setPieceX }] = [landOf(state).setPiece?.id, state];
  if (!id || !giant || setPieceX === null || birdX < setPieceX) return;
  const since = state.tick - giant.struckAt;
  const fallen = giant.left === 0 ? since : 0;
  const awayPx = 260 * (1 - easeOut(Math.min(birdX - setPieceX, state.roostX - 200 - birdX) / 200));
  const reel = Math.max(0, 1 - since / 24);
  const [x, y] = [GIANT_X + awayPx + reel * 30, giant.y + Math.sin(clock / 14) * 7 + fallen * fallen * 0.08];
  if (y > FIELD.height + 150) return;
  stamp(
    ctx,
    giantSprite(id),
    x,
    y,
    clock && reel * 0.3 + fallen / 14,
    GIANT_SCALE,
    GIANT_SCALE * (1 + Math.sin(clock / 7) * 0.04),
  );
  if (since < DART_TICKS)
    stamp(ctx, RINGS.gold.inFront, lerp(BIRD_X, x, since / DART_TICKS), lerp(state.y, y, since / DART_TICKS));
  // High up, its strength would show under the HUD.
  const [ringsY, rowPx] = giant.y < 240 ? [y + 88, 23] : [y - 90, -23];
  // Rows of at most eight stay on the field, and out of the bird's way.
  const across = Math.ceil(giant.full / Math.ceil(giant.full / 8));
  for (let i = 0; i < giant.full && !fallen; i++)
    stamp(
      ctx,
      strength(i < giant.left),
      x + ((i % across) - (across - 1) / 2) * 17,
      ringsY + Math.floor(i / across) * rowPx,
    );
}

function drawWeather(ctx: Ctx, { state, birdX, clock }: Scene): void {
  const { id } = landOf(state);
  if (id !== 'storm' && id !== 'glacier') return;
  const rains = id === 'storm';
  ctx.fillStyle = rains ? '#cfdcff66' : '#ffffffbb';
  times(36, (i) => {
    const x = FIELD.width - ((scatter(i) * FIELD.width + birdX * 0.7) % FIELD.width);
    const y = (i * 20 + clock * (rains ? 11 : 1) * (1 + scatter(i + 0.5))) % GROUND_Y;
    ctx.fillRect(x, y, rains ? 1.5 : 3, rains ? 20 : 3);
  });
}

function drawRoosts(ctx: Ctx, scene: Scene): void {
  const { stage, plan, roostX } = scene.state;
  const treeAfter = (lands: number) => (lands > 0 && lands % plan.length === 0 ? homeTree : roost);
  for (const [x, tree] of [
    [0, treeAfter(stage)],
    [roostX, treeAfter(stage + 1)],
  ] as const) {
    if (Math.abs(x - scene.birdX) < FIELD.width + PERCH.x)
      blit(ctx, tree, inField(scene, x) - PERCH.x, PERCH_Y - PERCH.y);
  }
}

function drawChicks(ctx: Ctx, { state, birdX, clock }: Scene): void {
  const apartPx = Math.min(27, 104 / state.chicks);
  times(state.chicks, (i) => {
    const behindPx = 44 + i * apartPx - (27 - apartPx) / 2;
    const steps = (behindPx - (birdX % TRAIL_STEP_PX)) / TRAIL_STEP_PX;
    const heightAt = (step: number): number => state.trail[step] ?? PERCH_Y + 6;
    const flyingY = lerp(heightAt(Math.floor(steps)), heightAt(Math.ceil(steps)), steps % 1);
    const sits = state.phase === 'perched' || i < state.counted;
    stamp(ctx, chickAt(sits ? 6 : clock + i * 4), BIRD_X - behindPx, sits ? PERCH_Y + 6 : flyingY);
  });
}

/** The owl's sight: where the bird goes if it glides from here. */
function drawGlidePath(ctx: Ctx, { state }: Scene): void {
  times(12, (i) => {
    const ticks = (i + 2) * 6;
    const x = BIRD_X + ticks * state.traits.speedPxPerTick;
    stamp(ctx, bead(3, CREAM, 1), x, glideY(state, state.fallPxPerTick, ticks));
  });
}

/** A ribbon behind spread wings shows that the hold has taken. */
function drawSlipstream(ctx: Ctx, { state }: Scene, y: number): void {
  ctx.beginPath();
  ctx.moveTo(BIRD_X, y);
  state.trail.slice(1, 18).forEach((trailY, i) => ctx.lineTo(BIRD_X - (i + 2) * TRAIL_STEP_PX, trailY));
  ctx.strokeStyle = '#ffffff77';
  ctx.lineWidth = 7;
  ctx.stroke();
}

function drawSwarm(ctx: Ctx, { state, clock }: Scene, y: number): void {
  // The flock thins out as its time runs down.
  times(Math.min(14, Math.ceil((state.swarmUntil - state.tick) / 8)), (i) => {
    const [turn, reachPx] = [clock / 9 + i * 2.4, 34 + (i % 3) * 11];
    stamp(ctx, starling, BIRD_X + Math.cos(turn) * reachPx, y + Math.sin(turn) * reachPx);
  });
}

function drawBird(ctx: Ctx, state: JourneyState, x: number, bird: Bird, view: View): void {
  const y = lerp(state.lastY, state.y, view.blend);
  zoomed(ctx, x, y, state.traits.radius / SPRITE_RADIUS, () => {
    if (state.crash) {
      const share = easeOut((state.phaseTicks + view.blend) / TUMBLE_TICKS);
      return stamp(ctx, bird.dazed, -share * 34, 0, -share * (view.calm ? 0.3 : TAU + 0.3));
    }
    if (state.phase !== 'flying')
      return stamp(ctx, bird.flying(state.phase === 'landing' ? view.clock % 16 : 10), 0, 0);
    const sinceFlap = state.tick - state.flappedAt + view.blend;
    const squash = Math.max(0, 1 - sinceFlap / 9) * 0.16;
    const pitch = clamp(((state.y - state.lastY) / state.traits.flapPxPerTick) * 0.6, -0.42, 1.1);
    const pose = sinceFlap < 14 ? sinceFlap : state.spread ? 0 : 12;
    stamp(ctx, bird.flying(pose), 0, 0, pitch, 1 + squash, 1 - squash / 3);
  });
}

function drawFlock(ctx: Ctx, scene: Scene, view: View): void {
  const { state } = scene;
  const y = lerp(state.lastY, state.y, view.blend);
  if (state.phase === 'flying' && !state.outcome) {
    if (isGliding(state)) drawSlipstream(ctx, scene, y);
    if (feather(state, 'owl')) drawGlidePath(ctx, scene);
    if (isSwarming(state)) drawSwarm(ctx, scene, y);
    if (isSafe(state)) {
      const radius = 22 + (state.safeUntil - state.tick) / 7;
      disc(ctx, BIRD_X, y, radius, { fill: '#ffffff44', stroke: CREAM, width: 2 });
    }
    times(state.pecks, (i) => stamp(ctx, bead(4.5, MUSTARD, 2), BIRD_X + 6 + i * 12, y - 36));
  }
  drawChicks(ctx, scene);
  drawBird(ctx, state, BIRD_X, ownBird(view.look), view);
}

export function draw(ctx: Ctx, state: JourneyState, view: View): void {
  const scene = sceneOf(state, view);
  const { id } = landOf(state);
  const parallaxPx = view.calm ? 0 : scene.birdX;
  drawSky(ctx, id, parallaxPx);
  drawDrifters(ctx, id, parallaxPx);
  drawLooming(ctx, scene);
  drawHorizon(ctx, id, parallaxPx);
  if (!view.calm) drawWeather(ctx, scene);
  // At home the last land's gloom lifts.
  const atHome = (paint: () => void): void => void (isHome(state) && faded(ctx, easeOut(state.phaseTicks / 70), paint));
  atHome(() => {
    drawSky(ctx, HOME, parallaxPx);
    drawHorizon(ctx, HOME, parallaxPx);
  });
  drawRoosts(ctx, scene);
  // A giant is harmless to touch, and must never hide a gap.
  drawGiant(ctx, scene);
  drawThingsBehind(ctx, scene);
  drawGround(ctx, id, scene.birdX);
  atHome(() => drawGround(ctx, HOME, scene.birdX));
  drawSigns(ctx, state, scene.birdX, view.wordless);
  drawFlock(ctx, scene, view);
  drawThingsInFront(ctx, scene);
  if (state.crash) stamp(ctx, impact, state.crash.x, state.crash.y);
}

/** A rival shows only while it is in the same land. */
export function drawGhost(ctx: Ctx, ghost: JourneyState, state: JourneyState, view: View): void {
  if (ghost.stage !== state.stage) return;
  drawBird(ctx, ghost, inField(sceneOf(state, view), sceneOf(ghost, view).birdX), rivalBird(view.look), view);
}

export const scenes = (state: JourneyState): JourneyState[] => [
  ...[state.roostX, state.roostX - 400].map((x) => ({ ...state, x, lastX: x })),
  ...(isFinale(state) ? [{ ...state, outcome: 'won' } as const] : []),
];
