import { game as eureka } from '../../../games/aha/eureka/index';
import type { EurekaState } from '../../../games/aha/eureka/state';
import { worthOf } from '../../../games/aha/eureka/train';
import { ball, link } from '../../../games/aha/eureka/view/cast';
import { foe } from '../../../games/aha/eureka/view/foes';
import { game as aha } from '../../../games/aha/index';
import type { AhaState } from '../../../games/aha/state';
import { bulb, paperBall } from '../../../games/aha/view/figures';
import type { Game } from '../../../games/contract';
import { box, disc, shape, within } from '../../../runtime/drawing';
import { at, stamp, zoomed } from '../../../runtime/sprites';
import { distance } from '../../../sim/maths';
import { put } from '../../view/how';
import { GOLD, icon, iconOf, INK } from '../../view/icons';
import { challengeGame, lessonGame } from '../../view/stop-game';
import { bin, binHat, dots, legs, paintLegs, tongue, type Doodle } from './doodles';
import { goToBulb, moveOrFreeze, snowflake } from './how';
import { stops } from './logic';
import { words } from './words';

/** `shown` is the state as the page should show it. */
const doodled = (doodle: Doodle, shown = (state: AhaState) => state): Game<AhaState> => ({
  ...aha,
  draw(ctx, state, view) {
    aha.draw(ctx, shown(state), view);
    doodle(ctx, state, view);
  },
});

/** Each kind of idea shows as the other. */
const swapped: Game<AhaState> = {
  ...aha,
  draw: (ctx, state, view) =>
    aha.draw(ctx, { ...state, ideas: state.ideas.map((idea) => ({ ...idea, good: !idea.good })) }, view),
};

/** Snowflakes show that it is keeping still which has stopped the storm. */
const frosted: Game<EurekaState> = {
  ...eureka,
  draw(ctx, state, view) {
    eureka.draw(ctx, state, view);
    if (state.outcome || distance(state.from, state.player) > 0) return;
    // Small and to one side, since what is frozen still hurts.
    for (const { x, y } of state.balls) put(ctx, snowflake, x + 11, y - 11, 0.45);
  },
};

/** The dots are the picture, and another behind them would hide it. */
const unpainted = (state: AhaState): AhaState => ({
  ...state,
  peak: 0,
  peakAt: -999,
  balance: state.balance - state.peak,
});

const idea = iconOf(bulb(0), 62);

const runner = icon((ctx) =>
  zoomed(ctx, 0, -8, 0.85, () => {
    stamp(ctx, bulb(0), 0, 0);
    paintLegs(ctx, 0.8);
  }),
);

const train = icon((ctx) => {
  for (const i of [-1, 0, 1]) put(ctx, link(false), i * 18, -i * 13, 1.6);
});

const picture = icon((ctx) => {
  box(ctx, -29, -24, 58, 48, 3, { fill: GOLD, stroke: INK, width: 3.5 });
  shape(ctx, 'M-21-16H21V16H-21Z', { fill: '#6fb8f0', stroke: INK, width: 2 });
  shape(ctx, 'M-21 16L-7-5 3 8 10 1 21 16Z', { fill: '#3f9b4a', stroke: INK, width: 2 });
  disc(ctx, 11, -8, 4.5, { fill: '#fff3a0' });
});

/** In two halves, since a stroke across it would say "not this". */
const cut = icon((ctx) => {
  for (const side of [-1, 1])
    at(ctx, side * 7, 0, side * 0.22, 1, () =>
      within(ctx, `M0-32h${side * 32}v64H0Z`, () => put(ctx, ball(0), 0, 0, 1.5)),
    );
});

const binned = icon((ctx) => {
  stamp(ctx, bin, 0, 15, 0, 0.7);
  stamp(ctx, paperBall(0, 0), 0, -10, 0, 0.8);
});

/** The tag, which is worth times acclaim, counts bulbs: those are the goal, and a giant train's price is soon at its cap. */
const countedTrain: Game<EurekaState> = {
  ...eureka,
  draw: (ctx, state, view) => eureka.draw(ctx, { ...state, acclaim: state.train.length / (worthOf(state) || 1) }, view),
};

export const games = {
  'aha-lesson': lessonGame(aha, stops['aha-lesson'], words.moves),
  'dot-to-dot': challengeGame(doodled(dots, unpainted), stops['dot-to-dot'], { count: idea, how: goToBulb }),
  'winding-road': challengeGame(aha, stops['winding-road'], { count: idea, how: goToBulb }),
  'eureka-lesson': lessonGame(eureka, stops['eureka-lesson'], words.moves, {
    safe: iconOf(link(false), 40),
    rich: train,
  }),
  'giant-train': challengeGame(countedTrain, stops['giant-train'], { count: train }),
  'runaway-bulbs': challengeGame(doodled(legs), stops['runaway-bulbs'], { count: runner }),
  'opening-night': challengeGame(eureka, stops['opening-night'], { count: picture }),
  'paper-cutter': challengeGame(eureka, stops['paper-cutter'], { count: cut }),
  'paper-snake': challengeGame(doodled(tongue), stops['paper-snake'], { count: idea }),
  'freeze-frame': challengeGame(frosted, stops['freeze-frame'], { count: idea, how: moveOrFreeze }),
  'tidy-up': challengeGame(
    swapped,
    stops['tidy-up'],
    { count: binned, avoid: idea },
    { over: (ctx, { state }, view) => binHat(ctx, state, view) },
  ),
  'critics-nose': challengeGame(eureka, stops['critics-nose'], { count: iconOf(foe('critic', 'shout'), 104) }),
} satisfies Record<keyof typeof stops, unknown>;
