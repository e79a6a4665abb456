// A font that is never used keeps its callbacks for ever, so each gets only one, which holds on to no caller.
const awaited = new WeakSet<FontFace>();
const arrivals = new EventTarget();

export const countLoadedFonts = (): number => [...document.fonts].filter(({ status }) => status === 'loaded').length;

/** Calls `arrived` for each of the page's fonts that loads from now on. WebKit fires no `loadingdone`. */
export function watchFonts(arrived: () => void, signal: AbortSignal): void {
  arrivals.addEventListener('load', arrived, { signal });
  for (const face of document.fonts) if (face.status !== 'loaded' && !awaited.has(face)) void announce(face);
}

async function announce(face: FontFace): Promise<void> {
  awaited.add(face);
  await Promise.allSettled([face.loaded]);
  arrivals.dispatchEvent(new Event('load'));
}
