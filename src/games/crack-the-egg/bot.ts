import { IDLE } from '../../sim/input';
import { FLAWLESS, reach, tapping, type Wish } from '../../sim/person';
import { beltMiddle, EGG, rowTop, wantsTap, type EggState, FIELD } from './state';

/** It gives up on an egg that is nearly gone. */
const GONE_ABOVE_Y = 12;

export function bot(state: EggState, person = FLAWLESS): Wish {
  const seen = state.rows.filter((row) => rowTop(state, row) < FIELD.height - EGG.height / 2 && person.sees(row));
  for (const row of seen) {
    const y = rowTop(state, row) + EGG.height / 2;
    const belt = row.eggs.findIndex((egg) => wantsTap(egg.kind));
    if (belt < 0 || y < GONE_ABOVE_Y) continue;
    const wish = reach({ x: beltMiddle(belt), y }, EGG.width, 0, -state.speedPxPerTick);
    // It lets an egg come clear of the edge, where a tap that is a little low would be lost.
    return y < FIELD.height - EGG.height ? tapping(wish) : wish;
  }
  return IDLE;
}
