import { IDLE, tapAt, type Input } from '../../sim/input';
import { beltMiddle, EGG, rowTop, wantsTap, type EggState } from './state';

/** It lets an egg come well into view first, as a person must, and gives up on one that is nearly gone. */
const SEEN_ABOVE_Y = 470;
const GONE_ABOVE_Y = 12;

export function bot(state: EggState): Input {
  for (const row of state.rows) {
    const y = rowTop(state, row) + EGG.height / 2;
    const belt = row.eggs.findIndex((egg) => wantsTap(egg.kind));
    if (belt >= 0 && y > GONE_ABOVE_Y && y < SEEN_ABOVE_Y) return tapAt(beltMiddle(belt), y);
  }
  return IDLE;
}
