import type { Point, Size } from '../../../sim/maths';
import { FIELD } from '../state';

/** Where things lie on the page. */
export interface Layout {
  size: Size;
  /** The top-left corner of the painting. */
  easel: Point;
  /** The left end of the gauge. */
  gauge: Point;
  /** Where the swatches begin, and the finished paintings after them. */
  notes: Point;
  /** How many finished paintings stand in a row. */
  columns: number;
  /** How far each doodle is moved from its place on the wide page. */
  shifts: Readonly<
    Record<'thinker' | 'thought' | 'heading' | 'cloud' | 'scribbles' | 'stain', readonly [number, number]>
  >;
  /** Where a place in the field shows. */
  toView(place: Point): Point;
}

export const WIDE: Layout = {
  size: FIELD,
  easel: { x: 230, y: 110 },
  gauge: { x: 290, y: 584 },
  notes: { x: 822, y: 196 },
  columns: 1,
  shifts: { thinker: [0, 0], thought: [0, 0], heading: [0, 0], cloud: [0, 0], scribbles: [0, 0], stain: [0, 0] },
  toView: (place) => place,
};

/** The field is flipped about the line that ideas travel along, so they still fall down and to the left. */
export const TALL: Layout = {
  size: { width: FIELD.height, height: FIELD.width },
  easel: { x: 70, y: 230 },
  gauge: { x: 135, y: 968 },
  notes: { x: 360, y: 690 },
  columns: 2,
  shifts: {
    thinker: [20, 460],
    thought: [150, 532],
    heading: [30, 30],
    cloud: [-370, 6],
    scribbles: [160, -440],
    stain: [-600, 270],
  },
  toView: ({ x, y }) => ({ x: FIELD.height - y, y: FIELD.width - x }),
};

export const layoutOf = (upright = false): Layout => (upright ? TALL : WIDE);
