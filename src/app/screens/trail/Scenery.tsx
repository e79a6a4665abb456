import { memo, type CSSProperties } from 'react';
import type { Shapes } from '../../../runtime/outfits';
import { INK, type Piece } from './scenery/parts';

const DUSK = [0x2b, 0x2a, 0x5c];
/** How much of its own colour a thing keeps while it is dark. */
const UNLIT_SHARE = 0.36;

/** Colours are mixed here, since a CSS filter would cost a cheap phone its smooth scrolling. */
function dimmed(colour: string): string {
  if (colour === INK) return colour;
  const mix = (dusk: number, i: number): string =>
    Math.round(dusk + (parseInt(colour.slice(1 + i * 2, 3 + i * 2), 16) - dusk) * UNLIT_SHARE).toString(16);
  return `#${DUSK.map(mix).join('')}${colour.slice(7)}`;
}

export function Paths({ shapes, lit = true }: { shapes: Shapes; lit?: boolean }) {
  const paint = (colour: unknown): string => (typeof colour !== 'string' ? 'none' : lit ? colour : dimmed(colour));
  return shapes.map(([path, { fill, stroke, width }], i) => (
    <path key={i} d={path} fill={paint(fill)} stroke={paint(stroke)} strokeWidth={width} />
  ));
}

/** Lengths in the pier's own units, as CSS variables. */
export const units = (lengths: Record<string, number>): CSSProperties =>
  Object.fromEntries(Object.entries(lengths).map(([name, value]) => [`--${name}`, value]));

interface Props {
  piece: Piece;
  /** The middle of its foot. */
  x: number;
  y: number;
  lit: boolean;
}

/** One thing on the pier. Each layer is a picture in a box of its own, so that the browser moves it without painting it again. */
export const Scenery = memo(function Scenery({ piece: { width, height, layers }, x, y, lit }: Props) {
  return (
    <div className="scenery" data-lit={lit || undefined} style={units({ x, y, w: width, h: height })}>
      {layers.map(({ shapes, bulbs, halos, motion, pivot = 0 }, i) => (
        <div key={i} data-motion={motion} style={units({ pivot })}>
          <svg viewBox={`${-width / 2} ${-height} ${width} ${height}`}>
            {lit && halos?.map((halo) => <path key={halo} className="halo" d={halo} />)}
            <Paths shapes={shapes} lit={lit} />
            {bulbs && lit && <path className="bulb-glow" d={bulbs} />}
            {bulbs && <path className="bulbs" d={bulbs} />}
          </svg>
        </div>
      ))}
    </div>
  );
});
