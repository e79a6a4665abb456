import { clamp, lerp } from '../../../sim/maths';
import { shape, type Roll } from '../../../runtime/drawing';
import { blit, prepareAndPaint, slicedSprite, type Ctx, type Sprite } from '../../../runtime/sprites';

export const CANVAS = { width: 540, height: 360 };
const MARKS_A_SLICE = 150;

/** One curved stroke of the brush, by its middle. */
interface Dab {
  x: number;
  y: number;
  radians: number;
  lengthPx: number;
  widthPx: number;
  colour: string;
}

/** An area blocked in with flat colour. Its outline is also part of the pencil sketch. */
interface Block {
  path: string;
  colour: string;
}

export type Mark = Dab | Block;

const valueOf = (hex: string): number => parseInt(hex.slice(1, 7), 16);

/** `each` gives the channel that lies so many bits up. A painting mixes thousands of colours, so it makes no lists. */
function toHex(each: (shift: number) => number): string {
  let value = 1;
  for (let shift = 16; shift >= 0; shift -= 8) value = (value << 8) | Math.round(clamp(each(shift), 0, 255));
  return `#${value.toString(16).slice(1)}`;
}

export function mix(from: string, to: string, share: number): string {
  const [a, b] = [valueOf(from), valueOf(to)];
  return toHex((shift) => lerp((a >> shift) & 255, (b >> shift) & 255, clamp(share, 0, 1)));
}

/** The colour at `share` of the way along evenly spaced stops. */
export function ramp(stops: readonly string[], share: number): string {
  const place = clamp(share, 0, 0.999) * (stops.length - 1);
  const i = Math.floor(place);
  return mix(stops[i] ?? '#000000', stops[i + 1] ?? '#000000', place - i);
}

/** No two loads of a brush are quite the same colour. */
export function vary(roll: Roll, hex: string): string {
  const [value, light] = [valueOf(hex), roll(-11, 11)];
  return toHex((shift) => ((value >> shift) & 255) + light + roll(-6, 6));
}

export const slicesOf = (marks: readonly Mark[]): Mark[][] =>
  Array.from({ length: Math.ceil(marks.length / MARKS_A_SLICE) }, (_, i) =>
    marks.slice(i * MARKS_A_SLICE, (i + 1) * MARKS_A_SLICE),
  );

export function paintMarks(ctx: Ctx, marks: readonly Mark[]): void {
  ctx.lineCap = 'round';
  for (const mark of marks) {
    if ('path' in mark) {
      shape(ctx, mark.path, { fill: mark.colour });
      continue;
    }
    const dx = (Math.cos(mark.radians) * mark.lengthPx) / 2;
    const dy = (Math.sin(mark.radians) * mark.lengthPx) / 2;
    ctx.beginPath();
    ctx.moveTo(mark.x - dx, mark.y - dy);
    ctx.quadraticCurveTo(mark.x + dy * 0.25, mark.y - dx * 0.25, mark.x + dx, mark.y + dy);
    ctx.strokeStyle = mark.colour;
    ctx.lineWidth = mark.widthPx;
    ctx.stroke();
  }
}

/**
 * A coat of marks over the picture `under` it. It gives a sprite with the first `share` of them on. The sprite's
 * canvases are kept and added to, so that going on stroke by stroke paints each mark once, and not once a frame.
 */
export function coat(under: () => Sprite, marks: readonly Mark[]): (share: number) => Sprite {
  let picture: Sprite | undefined;
  let dry: Sprite | undefined;
  let wet: Ctx[] = [];
  let done = 0;
  return (share) => {
    const count = Math.ceil(marks.length * share);
    if (dry && count === marks.length) return dry;
    // Paint does not come off: a replay that goes back needs a new canvas.
    if (!picture || count < done) {
      wet = [];
      picture = slicedSprite(CANVAS.width, CANVAS.height, function* (ctx) {
        yield* prepareAndPaint(ctx, (each) => blit(each, under(), 0, 0));
        for (let from = 0, to = 0; from < done; from = to) {
          paintMarks(ctx, marks.slice(from, (to = Math.min(done, from + MARKS_A_SLICE))));
          yield;
        }
        if (done < marks.length) wet.push(ctx);
      });
    }
    for (const ctx of wet) paintMarks(ctx, marks.slice(done, count));
    done = count;
    if (done === marks.length) [dry, wet] = [picture, []];
    return picture;
  };
}
