// The order of the Trail. It loads with the hall, and so holds only ids. Each is permanent: it is in links and runs.

/** A picture of a stop's idea, for the pier. */
// prettier-ignore
export type Sign =
  | 'lesson' | 'collect' | 'clock' | 'heart' | 'target' | 'dark' | 'mirror' | 'upsideDown' | 'giant' | 'tiny' | 'crowd'
  | 'fast' | 'moon' | 'fog' | 'shave' | 'chain' | 'music' | 'gift' | 'shield' | 'boss';

/** Each game's stops, in the order in which they are met. */
const STOPS = {
  'crack-the-egg': {
    'egg-lesson': 'lesson',
    'chain-reaction': 'chain',
    'rush-hour-lesson': 'lesson',
    'giant-egg': 'boss',
    wildfire: 'fast',
    'echo-goose': 'music',
    'egg-fall': 'upsideDown',
    'fox-trot': 'music',
    'shell-game': 'mirror',
    'slow-cooker': 'clock',
    torchlight: 'dark',
    'rooster-race': 'music',
  },

  aha: {
    'aha-lesson': 'lesson',
    'dot-to-dot': 'collect',
    'winding-road': 'fast',
    'eureka-lesson': 'lesson',
    'giant-train': 'chain',
    'runaway-bulbs': 'target',
    'opening-night': 'boss',
    'paper-cutter': 'crowd',
    'paper-snake': 'giant',
    'freeze-frame': 'clock',
    'tidy-up': 'mirror',
    'critics-nose': 'target',
  },

  uncharted: {
    'uncharted-lesson': 'lesson',
    'custard-pies': 'target',
    'odyssey-lesson': 'lesson',
    'chest-juggler': 'gift',
    'treasure-toss': 'collect',
    hiccups: 'music',
    'apple-shot': 'target',
    'crab-army': 'crowd',
    'night-eyes': 'dark',
    hydra: 'boss',
    'rock-storm': 'shave',
    'bucket-chain': 'chain',
  },

  'cloud-breaker': {
    'cloud-lesson': 'lesson',
    'shrinking-leaf': 'tiny',
    'ice-cream': 'gift',
    'seasons-lesson': 'lesson',
    'giant-ladybird': 'giant',
    'march-hare': 'boss',
    juggler: 'crowd',
    'cat-umbrella': 'shield',
    'sky-below': 'upsideDown',
    'pea-souper': 'fog',
    'smash-hit': 'fast',
    snowman: 'clock',
  },

  flappy: {
    'flappy-lesson': 'lesson',
    'pipe-organ': 'music',
    'bat-squeak': 'dark',
    'journey-lesson': 'lesson',
    'lost-chicks': 'collect',
    'hawk-queen': 'boss',
    'close-shaves': 'shave',
    'down-under': 'upsideDown',
    'long-tunnel': 'chain',
    'gold-rush': 'giant',
    'flappy-1978': 'fog',
    'dragon-fire': 'tiny',
  },

  'vertical-shooter': {
    'shooter-lesson': 'lesson',
    'cow-rescue': 'gift',
    'beach-ball': 'moon',
    'armada-lesson': 'lesson',
    dodgems: 'crowd',
    'pier-guard': 'shield',
    'gem-mine': 'collect',
    'sky-serpent': 'giant',
    'sky-doors': 'fast',
    'firework-flight': 'shave',
    'air-show': 'target',
    'boss-parade': 'boss',
  },

  'electric-rod': {
    'rod-lesson': 'lesson',
    'big-fish': 'collect',
    'live-wire-lesson': 'lesson',
    'bubble-ride': 'shield',
    'big-balloon': 'giant',
    'hook-a-duck': 'collect',
    'clock-hands': 'clock',
    butterfly: 'mirror',
    illuminations: 'chain',
    'teacup-ghost': 'dark',
    'electric-eel': 'music',
    'big-mallet': 'target',
  },
} as const satisfies Record<string, Record<string, Sign>>;

export type TrailGame = keyof typeof STOPS;
export type StopId<G extends TrailGame> = keyof (typeof STOPS)[G];

const [E, A, U, C, F, S, R] = Object.keys(STOPS) as TrailGame[];

/** Whose turn it is at each place of each stretch. The last is the stretch's showpiece. */
const TURNS = [
  [E, E, F, F, C, C, A, A, F, E, C, E],
  [S, S, R, R, U, U, A, F, S, E, F, F],
  [R, C, U, A, S, C, A, R, U, E, S, C],
  [R, F, S, U, E, R, C, U, A, S, R, A],
  [U, E, F, C, R, A, S, U, E, F, C, R],
  [A, S, E, C, U, F, R, A, S, E, C, U],
  [F, R, U, A, E, S, C, F, R, U, A, S],
];

export interface Place {
  id: string;
  game: TrailGame;
  sign: Sign;
  kind: 'lesson' | 'challenge' | 'showpiece';
  /** From 0. */
  stretch: number;
}

const turns = TURNS.flatMap((games, stretch) =>
  games.flatMap((game, i) => (game ? { game, stretch, isLast: i === games.length - 1 } : [])),
);

export const WALK: readonly Place[] = turns.flatMap(({ game, stretch, isLast }, i) => {
  const met = turns.slice(0, i).filter((turn) => turn.game === game).length;
  const [id, sign] = Object.entries<Sign>(STOPS[game])[met] ?? [];
  const kind = sign === 'lesson' ? sign : isLast ? 'showpiece' : 'challenge';
  return id && sign ? { id, game, sign, kind, stretch } : [];
});

export const STRETCHES: readonly (readonly Place[])[] = TURNS.map((_, i) =>
  WALK.filter(({ stretch }) => stretch === i),
);

export const findPlace = (id: string | undefined): Place | undefined => WALK.find((place) => place.id === id);

/** A game's first lesson is its original's, and its second is its encore's. */
export const lessonOf = (game: string, isEncore: boolean): Place | undefined =>
  WALK.filter((place) => place.game === game && place.kind === 'lesson')[Number(isEncore)];
