export const countLoadedFonts = (): number => [...document.fonts].filter(({ status }) => status === 'loaded').length;

/** Calls `arrived` for each of the page's fonts that loads from now on. WebKit fires no `loadingdone`. */
export function watchFonts(arrived: () => void, signal: AbortSignal): void {
  // A font that is never used keeps its callbacks for ever, so they must not hold on to the caller.
  const relay = new EventTarget();
  relay.addEventListener('load', arrived, { signal });
  for (const face of document.fonts) if (face.status !== 'loaded') void announce(face, relay);
}

async function announce(face: FontFace, relay: EventTarget): Promise<void> {
  await Promise.allSettled([face.loaded]);
  relay.dispatchEvent(new Event('load'));
}
