import { createStore } from 'zustand/vanilla';
import { language } from '../words/language';
import { createCache, type Cache } from './cache';

/** All that is painted or made once and then shared by every canvas on the page. */
interface SpriteStore {
  /** Each sprite's pixels, by scale. */
  bitmaps: Cache;
  /** What `memoize` remembers. */
  made: Cache;
  /** The language of any words in them. */
  locale: string;
  fontsLoaded: number;
  /** How many of those a canvas has taken up. Text that was painted with fewer is painted anew when next drawn. */
  fonts: number;
  /** A font that is never used keeps its callbacks for ever, so each is waited for only once. */
  awaitedFonts: readonly FontFace[];
  /** Each game's outfits by id, under what loaded them. */
  outfits: ReadonlyMap<object, ReadonlyMap<string, unknown>>;
  askedOutfits: Set<object>;
  game?: object;
}

export const spriteStore = createStore<SpriteStore>(() => ({
  bitmaps: createCache(),
  made: createCache(),
  locale: language.getState().locale,
  fontsLoaded: 0,
  fonts: 0,
  awaitedFonts: [],
  outfits: new Map(),
  askedOutfits: new Set(),
}));

/** Has every sprite made and painted anew when next drawn. */
export const dropSprites = (): void => spriteStore.setState({ bitmaps: createCache(), made: createCache() });

/** A sprite's size may follow its words as well as its pixels, so another language keeps nothing. */
export function followLanguage(): void {
  const { locale } = language.getState();
  if (spriteStore.getState().locale === locale) return;
  spriteStore.setState({ locale });
  dropSprites();
}

/** A change of game lets go of the art that was not drawn with the last one. */
export function setActiveGame(game: object): void {
  const { bitmaps, made, game: last } = spriteStore.getState();
  if (game === last) return;
  spriteStore.setState({ game });
  bitmaps.age();
  made.age();
}

const countFonts = (): void =>
  spriteStore.setState({ fontsLoaded: [...document.fonts].filter(({ status }) => status === 'loaded').length });

/** Calls `changed` when a font or an outfit arrives, or the language changes. WebKit fires no `loadingdone`. */
export function watchArrivals(changed: () => void, signal: AbortSignal): void {
  const awaited = spriteStore.getState().awaitedFonts;
  const fresh = [...document.fonts].filter((face) => !awaited.includes(face));
  spriteStore.setState({ awaitedFonts: [...awaited, ...fresh] });
  for (const face of fresh) face.loaded.then(countFonts, countFonts);
  let shown = spriteStore.getState().fonts;
  function takeFonts(): void {
    const { fontsLoaded } = spriteStore.getState();
    if (signal.aborted || fontsLoaded === shown) return;
    shown = fontsLoaded;
    spriteStore.setState({ fonts: fontsLoaded });
    changed();
  }
  // A font may have come while nobody was watching. The sprites that there are can show a first frame meanwhile.
  queueMicrotask(takeFonts);
  signal.addEventListener('abort', spriteStore.subscribe(takeFonts));
  signal.addEventListener(
    'abort',
    language.subscribe((now, before) => now.locale !== before.locale && changed()),
  );
  signal.addEventListener(
    'abort',
    spriteStore.subscribe((now, before) => now.outfits !== before.outfits && changed()),
  );
}

/**
 * Remembers what `make` gave for the latest `limit` lists of arguments: for sprites that depend on a seed, a look or a
 * pose. Arguments are plain data, are compared by content, and must not change afterwards.
 */
export function memoize<A extends unknown[], V>(limit: number, make: (...args: A) => V): (...args: A) => V {
  const maker = (args: A): V => make(...args);
  return (...args) => spriteStore.getState().made.get(maker, args, limit, maker);
}
