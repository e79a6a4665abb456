import type { LevelEditor } from '../../../games/contract';
import { canonicalJson, type Json } from '../../../sim/hash';
import { clamp, type Point, type Size } from '../../../sim/maths';
import { pictureView } from '../../../runtime/art';
import { shape } from '../../../runtime/drawing';
import type { Program } from '../../../runtime/loop';
import type { Problem } from '../../../sim/problem';

/** What a stroke came to: the level as far as the stroke was allowed, if that differs, and why it went no further. */
export interface Stroked {
  level?: Json;
  refusal?: Problem;
}

/** The editor's one cursor, which a mouse, a finger, keys and a pad all move. It draws the level as the stroke would leave it. */
export interface Pen extends Program {
  /** What the next stroke works on and with. */
  hold(level: Json, tool: string): void;
  moveTo(at: Point): void;
  /** Moves by the editor's steps. */
  nudge(stepsX: number, stepsY: number): void;
  down(): void;
  /** Ends the stroke, and says what it came to; undefined if there was none. */
  up(): Stroked | undefined;
  cancel(): void;
  /** Hides the cursor and the tool's preview until the next move, as when a finger lifts. */
  leave(): void;
}

const CROSS = 'M-14 0h8M6 0h8M0-14v8M0 6v8';

export function createPen(editor: LevelEditor, field: Size, first: Json): Pen {
  let level = first;
  let tool = '';
  let cursor = { x: field.width / 2, y: field.height / 2 };
  let stroke: [Point, ...Point[]] | undefined;
  let outcome: ReturnType<LevelEditor['apply']> | undefined;
  let shown = first;
  let present = false;
  let clock = 0;

  function apply(): void {
    outcome = stroke && editor.apply(level, tool, stroke);
    // A stroke that goes wrong part of the way keeps its last good state.
    if (!outcome) shown = level;
    else if ('level' in outcome) shown = outcome.level;
  }
  function moveTo({ x, y }: Point): void {
    cursor = { x: clamp(Math.round(x), 0, field.width), y: clamp(Math.round(y), 0, field.height) };
    present = true;
    if (!stroke) return;
    stroke.push(cursor);
    apply();
  }
  function cancel(): void {
    stroke = undefined;
    apply();
  }

  return {
    hold(nextLevel, nextTool) {
      [level, tool] = [nextLevel, nextTool];
      cancel();
    },
    moveTo,
    nudge: (stepsX, stepsY) => moveTo({ x: cursor.x + stepsX * editor.stepPx, y: cursor.y + stepsY * editor.stepPx }),
    down() {
      present = true;
      stroke ??= [cursor];
      apply();
    },
    up() {
      const [ended, reached] = [outcome, shown];
      cancel();
      if (!ended) return undefined;
      const isChanged = canonicalJson(reached) !== canonicalJson(level);
      shown = level = reached;
      return { ...(isChanged && { level }), ...('refusal' in ended && ended) };
    },
    cancel,
    leave: () => void (present = false),
    tick: () => void clock++,
    draw(ctx, blend) {
      ctx.save();
      editor.draw(ctx, shown, tool, { ...pictureView(clock + blend, {}, false), pointer: present ? cursor : null });
      ctx.restore();
      if (!present) return;
      ctx.translate(cursor.x, cursor.y);
      ctx.lineCap = 'round';
      shape(ctx, CROSS, { stroke: '#0b1830', width: 5 });
      shape(ctx, CROSS, { stroke: '#fff', width: 2 });
    },
  };
}
