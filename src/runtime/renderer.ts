import { clamp, type Point, type Rect, type Size } from '../sim/maths';
import type { Emit, Rules, State } from '../sim/rules';
import { questionOf } from '../sim/run';
import type { Art, Look, View } from './art';
import { radial, scatter } from './drawing';
import { afterFirstChoice, isTriumph } from './finale';
import { flashLimiter } from './flash';
import { createFloats } from './floats';
import type { Device } from './input/controls';
import { startJob, type Job } from './jobs';
import { outlineHazards } from './outlines';
import { createParticles } from './particles';
import { reactionsTo, type Reaction } from './reactions';
import { isDense } from './sharpness';
import { blit, memoize, paintSprites, sprite, stampFast, type Ctx } from './sprites';
import type { Surround } from './surround';
import { hasPassed, passTick, slowedBlend, strike, zoomOf, type Weight } from './weight';

/** The player's wishes, read afresh at each use. */
export interface Preferences {
  calm: boolean;
  /** Shake, hit-stop, slow motion and the camera's push. */
  shake: boolean;
  vibrate: boolean;
  /** Hazards get a strong edge. */
  outlines?: boolean;
  options: Readonly<Record<string, boolean>>;
}

export interface RendererOptions {
  look: Look;
  preferences(): Preferences;
  /** Absent for a silent renderer. */
  playSound?(name: string, pitch?: number): void;
  /** Is painted with each upright frame. */
  surround?: Surround;
  /** Has each stage's art painted before it shows. */
  paintsAhead?: boolean;
}

export interface Frame {
  state: State;
  ghost?: { state: State; look: Look } | undefined;
  blend: number;
  pointer: Point | null;
  device: Device;
  /** Draws the game's upright view, if it has one. */
  upright?: boolean;
}

/** Puts a game's state on a canvas with all that is cosmetic: particles, floating points, shake, flash and weight. */
export interface Renderer {
  emit: Emit;
  react(reaction: Reaction, at: Point): void;
  /** What the latest frame covered: the field, or its upright view. */
  size(): Size;
  /** Call it at the fixed rate, and step `state` only when it says true: a blow's weight holds some ticks back. */
  tick(state: State): boolean;
  draw(ctx: Ctx, frame: Frame): void;
}

type Flash = NonNullable<Reaction['flash']>;

const GHOST_ALPHA = 0.45;
const FIREWORK_TICKS = 14;

const vignette = memoize(4, (colour: string, { width, height }: Size) =>
  sprite(width, height, (ctx) => {
    ctx.scale(width, height);
    ctx.fillStyle = radial(ctx, 0.5, 0.5, 0.72, ['transparent', 'transparent', 'transparent', colour]);
    ctx.fillRect(0, 0, 1, 1);
  }),
);

/** The states whose art to paint now: the rest of this stage or, while a choice waits, the stage that follows it. */
function scenesAhead(game: Art & Rules, state: State): readonly State[] {
  if (!questionOf(state)) return game.scenes?.(state) ?? [];
  const run = afterFirstChoice({ rules: game, state, ticks: 0, endingTicks: 0 });
  return run.state.outcome ? [] : [run.state, ...(game.scenes?.(run.state) ?? [])];
}

export function createRenderer(art: Art & Rules, options: RendererOptions): Renderer {
  let particles = createParticles();
  const placeFloat = createFloats();
  /** The upright view that the latest frame was drawn in, if any, and its state. Particles live in that view's pixels. */
  let turned: Art['upright'];
  let shown: State | undefined;
  const size = (): Size => turned?.size ?? art.field;
  let clock = 0;
  let shakePx = 0;
  let realTicks = 0;
  let weight: Weight | null = null;
  let zoom = 1;
  let waiting: Flash | undefined;
  let flash: Flash & { left: number } = { ticks: 1, left: 0 };
  let ahead: { stage: number; asking: boolean; scale: number; cancel(): void } | undefined;

  function drawBeyond(ctx: Ctx, state: State, view: View): void {
    function beyond(outer: Ctx, screen: Rect): void {
      // What runs on past the field's edge, such as a pipe, stays in one piece.
      pushCamera(outer);
      art.drawBeyond?.(outer, state, view, screen);
    }
    if (view.upright) options.surround?.paint(ctx, size(), art.drawBeyond && beyond);
  }

  function* paintAhead(scale: number, state: State, view: View): Job {
    for (const scene of scenesAhead(art, state)) {
      yield* paintSprites(scale, (ctx) => {
        art.draw(ctx, scene, view);
        drawBeyond(ctx, scene, view);
      });
    }
    const reactions = Object.keys(art.reactions).flatMap((type) =>
      reactionsTo(art.reactions, { type, x: 0, y: 0 }, state),
    );
    yield* paintSprites(scale, (ctx) => {
      for (const { flash: tinted, bursts = [] } of reactions) {
        if (tinted?.tint) blit(ctx, vignette(tinted.tint, size()), 0, 0);
        for (const { sprites, spin } of bursts) for (const each of sprites) stampFast(ctx, each, 0, 0, spin ? 1 : 0, 1);
      }
    });
  }

  function lookAhead({ pixelScale: scale }: Ctx, state: State, view: View): void {
    const [stage, asking] = [art.stage(state), questionOf(state) !== null];
    if (ahead?.stage === stage && ahead.asking === asking && ahead.scale === scale) return;
    ahead?.cancel();
    ahead = { stage, asking, scale, cancel: startJob(paintAhead(scale, state, view), 'ahead') };
  }

  function startFlash(wanted: Flash): void {
    const allowed = flashLimiter.allow(performance.now());
    if (allowed) flash = { ...wanted, left: wanted.ticks };
    // A tinted flash tells of harm, so it waits for the limiter where a plain one is dropped.
    if (wanted.tint) waiting = allowed ? undefined : wanted;
  }

  function react({ bursts = [], float, sound, pitch, option, blow, ...rest }: Reaction, at: Point): void {
    const { calm, shake, vibrate, options: switches } = options.preferences();
    if (option && !switches[option]) return;
    for (const burst of bursts)
      particles.add(calm ? { ...burst, count: Math.ceil(burst.count / 3) } : burst, burst.x ?? at.x, burst.y ?? at.y);
    if (float)
      particles.add(...placeFloat(float.text, float.style, { x: float.x ?? at.x, y: float.y ?? at.y }, size(), clock));
    if (sound) options.playSound?.(sound, pitch);
    if (rest.flash) startFlash(rest.flash);
    if (rest.shakePx && vibrate && options.playSound && 'vibrate' in navigator)
      navigator.vibrate(10 + rest.shakePx * 8);
    if (calm || !shake) return;
    shakePx = Math.max(shakePx, rest.shakePx ?? 0);
    const { x, y } = { ...at, ...rest.focus };
    if (blow) weight = strike(weight, blow, { x: clamp(x, 0, size().width), y: clamp(y, 0, size().height) });
  }

  /** They go up on alternate sides, in the upper part of the field. */
  function launchFirework(state: State): void {
    const across = 0.12 + ((clock / FIREWORK_TICKS) % 2) * 0.46 + 0.3 * scatter(clock);
    const at = { x: across * size().width, y: (0.14 + 0.42 * scatter(clock + 1)) * size().height };
    for (const reaction of reactionsTo(art.reactions, { type: 'firework', ...at }, state)) react(reaction, at);
  }

  function pushCamera(ctx: Ctx): void {
    if (!weight || zoom === 1) return;
    ctx.transform(zoom, 0, 0, zoom, weight.at.x * (1 - zoom), weight.at.y * (1 - zoom));
    ctx.imageSmoothingEnabled = !isDense();
  }

  function shakeCamera(ctx: Ctx): void {
    if (shakePx === 0) return;
    // Whole device pixels keep sprites on their fast path. The last frame fills the sliver left bare.
    const scale = ctx.getTransform().a;
    const offset = (phase: number): number => Math.round(Math.sin(realTicks * phase) * shakePx * scale) / scale;
    ctx.translate(offset(2.1), offset(2.9));
  }

  /** A player who is keeping time with a tune is never held up. */
  const keepsTime = (state: State): boolean => !state.outcome && Boolean(art.sound.beatAt?.(state, 1));

  return {
    emit(cue) {
      if (!shown) return;
      const moved = turned ? { ...cue, ...turned.toView(cue, shown) } : cue;
      for (const reaction of reactionsTo(turned?.reactions ?? art.reactions, moved, shown)) react(reaction, moved);
    },
    react,
    size,
    tick(state) {
      shown = state;
      realTicks++;
      shakePx = shakePx < 0.5 ? 0 : shakePx * 0.84;
      flash.left = Math.max(0, flash.left - 1);
      if (waiting) startFlash(waiting);
      if (weight && hasPassed(weight)) weight = null;
      // The hit that ends a run is its last blow.
      if (weight && state.outcome) weight = strike(weight, 'last', weight.at);
      if (weight && !passTick(weight) && !keepsTime(state)) return false;
      clock++;
      particles.tick();
      if (isTriumph(state) && clock % FIREWORK_TICKS === 0) launchFirework(state);
      return true;
    },
    draw(ctx, { state, ghost, blend: frameBlend, pointer, device, upright = false }) {
      const blend = weight && !keepsTime(state) ? slowedBlend(weight, frameBlend) : frameBlend;
      const wanted = (upright && art.upright) || art.lens;
      if (wanted !== turned) particles = createParticles();
      [turned, shown] = [wanted, state];
      const { calm, outlines } = options.preferences();
      const view: View = {
        blend,
        clock: clock + blend,
        look: options.look,
        pointer,
        device,
        calm,
        flash: flash.left / flash.ticks,
        upright,
      };
      ctx.save();
      zoom = weight ? zoomOf(weight, frameBlend) : 1;
      pushCamera(ctx);
      shakeCamera(ctx);
      ctx.save();
      art.draw(ctx, state, view);
      ctx.restore();
      if (outlines && !state.outcome) outlineHazards(ctx, art, turned, state, view);
      if (ghost && art.drawGhost) {
        ctx.save();
        ctx.globalAlpha = GHOST_ALPHA;
        art.drawGhost(ctx, ghost.state, state, { ...view, look: ghost.look });
        ctx.restore();
      }
      particles.draw(ctx, blend);
      ctx.restore();
      drawBeyond(ctx, state, view);
      if (options.paintsAhead && !ctx.unpainted) lookAhead(ctx, state, view);
      if (flash.left > 0 && flash.tint) {
        ctx.globalAlpha = view.flash;
        blit(ctx, vignette(flash.tint, size()), 0, 0);
        ctx.globalAlpha = 1;
      }
    },
  };
}
