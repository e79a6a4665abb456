import type { RunRecord } from '../../../formats/rows';
import type { Point, Size } from '../../../sim/maths';
import type { Seat } from '../../../stage/input/seats';
import type { Program } from '../../../stage/loop';
import type { MatchConfig } from '../../play/match-config';
import { createMatch, type Match } from './match';

const GAP_PX = 12;
/** The room above each field, for its player's name and figures. */
const HEAD_PX = 90;

/** Several matches of one game on one canvas, and so on one clock. */
export interface Table extends Program {
  size: Size;
  places: readonly { config: MatchConfig; match: Match; at: Point }[];
  /** Each player's, which a pad that rejoins changes in place. */
  seats: Seat[];
}

/** `onDone` hears each run as it ends. Tall fields stand in a row, and three or four wide ones in two. */
export function createTable(
  configs: readonly MatchConfig[],
  { width, height }: Size,
  taken: readonly Seat[],
  onDone: (run: RunRecord, index: number) => void,
): Table {
  const seats = [...taken];
  const columns = width > height ? 2 : configs.length;
  const places = configs.map((given, i) => {
    const config = { ...given, speed: 100, rival: undefined, seat: () => seats[i] ?? 'mouse' };
    const at = { x: (i % columns) * (width + GAP_PX), y: HEAD_PX + Math.floor(i / columns) * (height + HEAD_PX) };
    return { config, at, match: createMatch(config, '', (run) => onDone(run, i)) };
  });
  return {
    places,
    seats,
    size: {
      width: columns * (width + GAP_PX) - GAP_PX,
      height: Math.ceil(configs.length / columns) * (height + HEAD_PX),
    },
    isLive: () => places.some(({ match }) => match.isLive?.()),
    tick() {
      for (const { match } of places) match.tick();
    },
    draw(ctx, blend) {
      // On whole device pixels and unsmoothed, as a field of its own is drawn, a sprite is a plain copy.
      const scale = ctx.getTransform().a;
      const snap = (px: number): number => Math.round(px * scale) / scale;
      ctx.imageSmoothingEnabled = false;
      for (const { match, at } of places) {
        ctx.save();
        ctx.translate(snap(at.x), snap(at.y));
        ctx.beginPath();
        ctx.rect(0, 0, snap(width), snap(height));
        ctx.clip();
        match.draw(ctx, blend);
        ctx.restore();
      }
    },
    fail(error) {
      for (const { match } of places) match.fail?.(error);
    },
  };
}
