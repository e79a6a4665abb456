import type { Game } from '../../games/contract';
import type { Art, Upright, View } from '../../runtime/art';
import { block } from '../../runtime/drawing';
import { reactionsTo, type Reactions } from '../../runtime/reactions';
import { zoomed, type Ctx } from '../../runtime/sprites';
import type { Point, Rect } from '../../sim/maths';
import type { State } from '../../sim/rules';
import type { Staged } from '../scene';
import type { Remix, Shown, Warp } from './remix';

// A stop's state holds its game's. This shows that one through the game's own art, with the stop's twist on the view.

export interface Dressing<S extends State, T extends Staged<S>> {
  remix: Remix<S> | undefined;
  /** The game is not moving, and so has no two ticks to blend. */
  isStill(state: T): boolean;
  /** Draws over all else. `shown.place` allows for the warp. */
  drawOver(ctx: Ctx, state: T, shown: Shown<S>, view: View): void;
  reactions: Reactions<string, T>;
}

const NO_WARP: Warp = { x: 0, y: 0, scaleX: 1, scaleY: 1 };

export function artAround<S extends State, T extends Staged<S>>(base: Game<S>, dressing: Dressing<S, T>): Art<T> {
  const { remix, isStill } = dressing;
  const { upright, drawGhost, drawBeyond, scenes, sound } = base;
  const viewOf = (state: T, view: View): View => ({ ...view, blend: isStill(state) ? 1 : view.blend, wordless: true });

  function unwarped({ game }: T, isUpright = false): Shown<S> {
    const turned = isUpright ? upright : undefined;
    return { state: game, size: turned?.size ?? base.field, place: (point) => turned?.toView(point, game) ?? point };
  }
  const warpOf = (state: T, isUpright?: boolean): Warp => remix?.warp?.(unwarped(state, isUpright)) ?? NO_WARP;

  function shownOf(state: T, isUpright?: boolean): Shown<S> {
    const [plain, warp] = [unwarped(state, isUpright), warpOf(state, isUpright)];
    function place(point: Point): Point {
      const { x, y } = plain.place(point);
      return { x: warp.x + x * warp.scaleX, y: warp.y + y * warp.scaleY };
    }
    return { ...plain, place };
  }

  function warped(ctx: Ctx, state: T, view: View, draw: () => void): void {
    const { x, y, scaleX, scaleY } = warpOf(state, view.upright);
    zoomed(ctx, x, y, Math.abs(scaleX), () => {
      ctx.scale(Math.sign(scaleX), Math.sign(scaleY));
      draw();
    });
  }

  const answering = (table: Reactions<string, S>): Reactions<string, T> => ({
    ...(Object.fromEntries(
      Object.keys(table).map((type) => [type, (cue, { game }) => reactionsTo(table, cue, game)]),
    ) satisfies Reactions<string, T>),
    ...dressing.reactions,
  });

  function lens(turned: Upright<S> | undefined): Upright<T> {
    return {
      size: turned?.size ?? base.field,
      toView: (point, state) => shownOf(state, Boolean(turned)).place(point),
      toField(shown, state) {
        const { x, y, scaleX, scaleY } = warpOf(state, Boolean(turned));
        const point = { x: (shown.x - x) / scaleX, y: (shown.y - y) / scaleY };
        return turned?.toField(point, state.game) ?? point;
      },
      promptAt: turned?.promptAt && (({ game }) => turned.promptAt?.(game) ?? 0),
      reactions: turned?.reactions && answering(turned.reactions),
    };
  }

  function beyond(ctx: Ctx, state: T, view: View, screen: Rect): void {
    if (remix?.beyond) return block(ctx, screen.x, screen.y, screen.width, screen.height, remix.beyond);
    const warp = warpOf(state, true);
    const span = (from: number, length: number, shift: number, scale: number): [number, number] => [
      Math.min((from - shift) / scale, (from + length - shift) / scale),
      length / Math.abs(scale),
    ];
    const [x, width] = span(screen.x, screen.width, warp.x, warp.scaleX);
    const [y, height] = span(screen.y, screen.height, warp.y, warp.scaleY);
    warped(ctx, state, view, () => drawBeyond?.(ctx, state.game, viewOf(state, view), { x, y, width, height }));
  }

  return {
    field: base.field,
    draw(ctx, state, view) {
      warped(ctx, state, view, () => base.draw(ctx, remix?.show?.(state.game) ?? state.game, viewOf(state, view)));
      const shown = shownOf(state, view.upright);
      remix?.over?.(ctx, shown, view);
      dressing.drawOver(ctx, state, shown, view);
    },
    drawGhost:
      drawGhost &&
      ((ctx, ghost, state, view) =>
        state.outcome ?? warped(ctx, state, view, () => drawGhost(ctx, ghost.game, state.game, viewOf(ghost, view)))),
    drawBeyond: (drawBeyond ?? remix?.beyond) ? beyond : undefined,
    traceHazards: (ctx, state, view) => base.traceHazards(ctx, state.game, viewOf(state, view)),
    reactions: answering(base.reactions),
    scenes: scenes && ((state) => scenes(state.game).map((game) => ({ ...state, game }))),
    upright: upright && lens(upright),
    lens: remix?.warp && lens(undefined),
    sound: {
      soundtrack: sound.soundtrack,
      loopLevels: sound.loopLevels && (({ game }) => sound.loopLevels?.(game) ?? {}),
      beatAt: sound.beatAt && ((state, blend) => (isStill(state) ? null : (sound.beatAt?.(state.game, blend) ?? null))),
    },
    endingTicks: 100,
  };
}
