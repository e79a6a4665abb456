import type { Point, Rect, Size } from '../sim/maths';
import { pickInput } from '../sim/offers';
import type { Emit, Rules, State } from '../sim/rules';
import { copyRun, questionOf, stepRun } from '../sim/run';
import type { Art, Effects, Look, View } from './art';
import { radial } from './drawing';
import { flashLimiter } from './flash';
import { createFloats } from './floats';
import type { Device } from './input/controls';
import { startJob, type Job } from './jobs';
import { outlineHazards } from './outlines';
import { createParticles } from './particles';
import { blit, memoize, paintSprites, sprite, type Ctx } from './sprites';
import type { Surround } from './surround';

/** The player's wishes, read afresh at each use. */
export interface Preferences {
  calm: boolean;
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

/** Puts a game's state on a canvas with all that is cosmetic: particles, floating points, shake and flash. */
export interface Renderer {
  emit: Emit;
  effects: Effects;
  /** What the latest frame covered: the field, or its upright view. */
  size(): Size;
  tick(): void;
  draw(ctx: Ctx, frame: Frame): void;
}

const GHOST_ALPHA = 0.45;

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
  const run = copyRun({ rules: game, state, ticks: 0, endingTicks: 0 });
  stepRun(run, pickInput(0));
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
  let waiting: [ticks: number, colour: string] | undefined;
  let flash = { ticks: 1, left: 0, colour: '' };
  let ahead: { stage: number; asking: boolean; scale: number; cancel(): void } | undefined;

  function drawBeyond(ctx: Ctx, state: State, view: View): void {
    const beyond = art.drawBeyond && ((outer: Ctx, screen: Rect) => art.drawBeyond?.(outer, state, view, screen));
    if (view.upright) options.surround?.paint(ctx, size(), beyond);
  }

  function* paintAhead(scale: number, state: State, view: View): Job {
    for (const scene of scenesAhead(art, state)) {
      yield* paintSprites(scale, (ctx) => {
        (turned ?? art).draw(ctx, scene, view);
        drawBeyond(ctx, scene, view);
      });
    }
    for (const colour of Object.values(art.tints ?? {}))
      yield* paintSprites(scale, (ctx) => blit(ctx, vignette(colour, size()), 0, 0));
  }

  function lookAhead({ pixelScale: scale }: Ctx, state: State, view: View): void {
    const [stage, asking] = [art.stage(state), questionOf(state) !== null];
    if (ahead?.stage === stage && ahead.asking === asking && ahead.scale === scale) return;
    ahead?.cancel();
    ahead = { stage, asking, scale, cancel: startJob(paintAhead(scale, state, view)) };
  }

  const effects: Effects = {
    sound: (name, pitch) => options.playSound?.(name, pitch),
    burst(burst, x, y) {
      particles.add(options.preferences().calm ? { ...burst, count: Math.ceil(burst.count / 3) } : burst, x, y);
    },
    float: (text, x, y, style) => particles.add(...placeFloat(text, style, { x, y }, size(), clock)),
    shake(strengthPx) {
      const preferences = options.preferences();
      if (preferences.shake && !preferences.calm) shakePx = Math.max(shakePx, strengthPx);
      if (preferences.vibrate && options.playSound && 'vibrate' in navigator) navigator.vibrate(10 + strengthPx * 8);
    },
    flash(ticks, colour = '') {
      const allowed = flashLimiter.allow(performance.now());
      if (allowed) flash = { ticks, left: ticks, colour };
      // A tinted flash tells of harm, so it waits for the limiter where a plain one is dropped.
      if (colour) waiting = allowed ? undefined : [ticks, colour];
    },
    option: (id) => options.preferences().options[id] ?? false,
  };

  return {
    emit(cue) {
      if (turned && shown) turned.react({ ...cue, ...turned.toView(cue, shown) }, effects);
      else art.react(cue, effects);
    },
    effects,
    size,
    tick() {
      clock++;
      particles.tick();
      shakePx = shakePx < 0.5 ? 0 : shakePx * 0.84;
      flash.left = Math.max(0, flash.left - 1);
      if (waiting) effects.flash(...waiting);
    },
    draw(ctx, { state, ghost, blend, pointer, device, upright = false }) {
      const wanted = upright ? art.upright : undefined;
      if (wanted !== turned) particles = createParticles();
      [turned, shown] = [wanted, state];
      const painter = turned ?? art;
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
      if (shakePx > 0) {
        // Whole device pixels keep sprites on their fast path. The last frame fills the sliver left bare.
        const scale = ctx.getTransform().a;
        const offset = (phase: number): number => Math.round(Math.sin(clock * phase) * shakePx * scale) / scale;
        ctx.translate(offset(2.1), offset(2.9));
      }
      ctx.save();
      painter.draw(ctx, state, view);
      ctx.restore();
      if (outlines && !state.outcome) outlineHazards(ctx, art, turned, state, view);
      if (ghost && painter.drawGhost) {
        ctx.save();
        ctx.globalAlpha = GHOST_ALPHA;
        painter.drawGhost(ctx, ghost.state, state, { ...view, look: ghost.look });
        ctx.restore();
      }
      particles.draw(ctx, blend);
      ctx.restore();
      drawBeyond(ctx, state, view);
      if (options.paintsAhead && !ctx.unpainted) lookAhead(ctx, state, view);
      if (flash.left > 0 && flash.colour) {
        ctx.globalAlpha = view.flash;
        blit(ctx, vignette(flash.colour, size()), 0, 0);
        ctx.globalAlpha = 1;
      }
    },
  };
}
