// A player's bests are framed as a challenge is. Their replays follow the JSON, one after another.
import { strToU8 } from 'fflate';
import * as v from 'valibot';
import { MAX_INFLATED_BYTES, packCode, PayloadSchema, unpackCode, type Packed } from './challenge-code';

export const MAX_BESTS = 1000;

const BestsSchema = v.object({
  bests: v.pipe(
    v.array(
      v.object({
        ...PayloadSchema.entries,
        /** The length of its replay. */ bytes: v.pipe(v.number(), v.integer(), v.minValue(0)),
      }),
    ),
    v.nonEmpty(),
    v.maxLength(MAX_BESTS),
  ),
});

/** Replays that would take it past what can be opened are left out, and their runs arrive unchecked. */
export function encodeBests(all: readonly Packed[]): string {
  let room =
    MAX_INFLATED_BYTES - strToU8(JSON.stringify(all.map(({ payload }) => ({ ...payload, bytes: 1e7 })))).length - 100;
  const replays = all.map(({ replay }) => {
    if (!replay || replay.length > room) return new Uint8Array();
    room -= replay.length;
    return replay;
  });
  return packCode({ bests: all.map(({ payload }, i) => ({ ...payload, bytes: replays[i]?.length })) }, replays);
}

export function decodeBests(code: string): Packed[] {
  const [{ bests }, replays] = unpackCode(BestsSchema, code);
  let end = 0;
  return bests.map(({ bytes, ...payload }) => ({
    payload,
    replay: bytes > 0 ? replays.slice(end, (end += bytes)) : undefined,
  }));
}
