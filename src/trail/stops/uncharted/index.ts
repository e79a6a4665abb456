import type { Game } from '../../../games/contract';
import { rollMonsters, type Monster } from '../../../games/uncharted/monsters';
import { nth } from '../../../games/uncharted/lists';
import { BREEDS, type BreedId } from '../../../games/uncharted/odyssey/bestiary';
import { game as odyssey } from '../../../games/uncharted/odyssey/index';
import type { Odyssey } from '../../../games/uncharted/odyssey/state';
import { drawCreature } from '../../../games/uncharted/odyssey/view/creatures';
import { FLOTSAM } from '../../../games/uncharted/odyssey/view/flotsam';
import { disc } from '../../../runtime/drawing';
import { stamp, zoomed } from '../../../runtime/sprites';
import { judged } from '../../view/how';
import { GOLD, icon, iconOf, INK } from '../../view/icons';
import { challengeGame, lessonGame } from '../../view/stop-game';
import { dodged, sailBetween, shootApple, shotVerdicts, sightedApple } from './how';
import { stops } from './logic';
import { atHelm, drawEye, eyesOnly, uncharted, wholePie, withApples, withChests, withPies } from './pictures';
import { words } from './words';

const common = nth(rollMonsters('parade', 1, false), 0);
const jester = { ...nth(rollMonsters('trail', 1, false), 0), ...BREEDS.trickster.looks };

/** A monster's face, in a ring where its mouth is open. */
const face = (breed: BreedId, monster: Monster, gape: number) =>
  icon((ctx) => {
    disc(ctx, 0, 0, 31, { fill: '#a9d6cf' });
    ctx.save();
    ctx.clip();
    zoomed(ctx, 0, -2 - 5 * gape, 0.46, () =>
      drawCreature(ctx, breed, monster, { clock: 0, gape, gaze: { x: 0, y: 60 } }),
    );
    ctx.restore();
    disc(ctx, 0, 0, 30, { stroke: gape ? GOLD : INK, width: gape ? 5 : 3 });
  });

const [shut, agape] = [face('biter', common, 0), face('biter', common, 1)];
const chest = { count: iconOf(FLOTSAM.chest, 68) };

const eyes = icon((ctx) => {
  disc(ctx, 0, 0, 32, { fill: '#070b1c' });
  for (const x of [-14, 14]) drawEye(ctx, { x, y: 0 }, 13);
});

const arm = icon((ctx) => stamp(ctx, FLOTSAM.arm, 0, -4, 0, 0.46));

/** A chest that flies out of the field's top stays whole in the sky above it. */
const openSky: Game<Odyssey> = {
  ...odyssey,
  drawBeyond(ctx, state, view, screen) {
    odyssey.drawBeyond?.(ctx, state, view, screen);
    const lag = 1 - view.blend;
    for (const { kind, x, y, vx, vy, age } of state.things)
      if (y < FLOTSAM[kind].height)
        stamp(ctx, FLOTSAM[kind], x - vx * lag, y - vy * lag, 0, Math.min(1, (age + 3 - lag) / 10));
  },
};

export const games = {
  'uncharted-lesson': lessonGame(uncharted, stops['uncharted-lesson'], words.moves),
  'custard-pies': challengeGame(withPies, stops['custard-pies'], { count: wholePie }),
  'odyssey-lesson': lessonGame(odyssey, stops['odyssey-lesson'], words.moves, judged(shut, agape), shotVerdicts),
  'chest-juggler': challengeGame(openSky, stops['chest-juggler'], chest),
  'treasure-toss': challengeGame(withChests, stops['treasure-toss'], chest),
  hiccups: challengeGame(odyssey, stops.hiccups, { count: face('trickster', jester, 1) }),
  'apple-shot': challengeGame(withApples, stops['apple-shot'], { count: sightedApple, how: shootApple(shut) }),
  'crab-army': challengeGame(odyssey, stops['crab-army'], { count: iconOf(FLOTSAM.crab, 76) }),
  'night-eyes': challengeGame(uncharted, stops['night-eyes'], { count: eyes }, eyesOnly),
  hydra: challengeGame(odyssey, stops.hydra, { count: face('hydra', BREEDS.hydra.beast ?? common, 0) }),
  'rock-storm': challengeGame(atHelm, stops['rock-storm'], { count: dodged, how: sailBetween }),
  'bucket-chain': challengeGame(odyssey, stops['bucket-chain'], { count: arm }),
} satisfies Record<keyof typeof stops, unknown>;
