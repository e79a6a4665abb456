import { clamp, lerp } from '../../../sim/maths';
import { shape, type Roll } from '../../../runtime/drawing';
import { sprite, type Ctx, type Sprite } from '../../../runtime/sprites';

export const CANVAS = { width: 540, height: 360 };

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

const channel = (hex: string, i: number): number => parseInt(hex.slice(1 + i * 2, 3 + i * 2), 16);

const toHex = (each: (i: number) => number): string =>
  `#${[0, 1, 2]
    .map((i) =>
      Math.round(clamp(each(i), 0, 255))
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;

export const mix = (from: string, to: string, share: number): string =>
  toHex((i) => lerp(channel(from, i), channel(to, i), clamp(share, 0, 1)));

/** The colour at `share` of the way along evenly spaced stops. */
export function ramp(stops: readonly string[], share: number): string {
  const place = clamp(share, 0, 0.999) * (stops.length - 1);
  const i = Math.floor(place);
  return mix(stops[i] ?? '#000000', stops[i + 1] ?? '#000000', place - i);
}

/** No two loads of a brush are quite the same colour. */
export function vary(roll: Roll, hex: string): string {
  const light = roll(-11, 11);
  return toHex((i) => channel(hex, i) + light + roll(-6, 6));
}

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
 * A coat of marks over whatever `prime` paints. It gives a sprite with the first `share` of them on. The sprite's
 * canvases are kept and added to, so that going on stroke by stroke paints each mark once, and not once a frame.
 */
export function coat(prime: (ctx: Ctx) => void, marks: readonly Mark[]): (share: number) => Sprite {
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
      picture = sprite(CANVAS.width, CANVAS.height, (ctx) => {
        prime(ctx);
        paintMarks(ctx, marks.slice(0, done));
        if (done < marks.length) wet.push(ctx);
      });
    }
    for (const ctx of wet) paintMarks(ctx, marks.slice(done, count));
    done = count;
    if (done === marks.length) [dry, wet] = [picture, []];
    return picture;
  };
}
