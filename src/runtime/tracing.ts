import { spriteStore } from './sprite-store';
import { atScale, type Ctx } from './sprites';

/** All that a drawing asks of its context, in order. Two drawings with equal traces paint the same pixels. */
export type Trace = readonly unknown[];

/** Runs `draw` on a context that paints nothing. That costs a small part of painting it, but `draw` can read nothing back. */
export function traceOf(scale: number, draw: (ctx: Ctx) => void): Trace {
  // A sprite keeps its canvas when it is lettered anew.
  const trace: unknown[] = [spriteStore.getState().fonts];
  const listing = new Proxy({} as Record<string | symbol, unknown>, {
    get: (set, name) => (name in set ? set[name] : (...args: unknown[]) => void trace.push(name, ...args)),
    set: (set, name, value) => trace.push(name, value) > 0 && Reflect.set(set, name, value),
  });
  draw(atScale(listing as unknown as CanvasRenderingContext2D, scale));
  return trace;
}

export const isSameTrace = (a: Trace, b: Trace): boolean =>
  a.length === b.length && a.every((step, i) => step === b[i]);
