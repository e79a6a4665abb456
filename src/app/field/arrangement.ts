import type { Size } from '../../sim/maths';

/** The room that the display needs above the field, or on both sides of it together. */
const BAR_PX = 56;
const SIDES_PX = 200;

/** Where the display goes: whichever leaves the larger field. */
export function arrangement({ width, height }: Size, upright = false): 'above' | 'above upright' | 'beside' {
  if (upright) return 'above upright';
  const above = Math.min(innerWidth / width, (innerHeight - BAR_PX) / height);
  const beside = Math.min((innerWidth - SIDES_PX) / width, innerHeight / height);
  return beside > above ? 'beside' : 'above';
}
