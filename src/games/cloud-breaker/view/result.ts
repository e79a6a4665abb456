import { box, linear, shape } from '../../../runtime/drawing';
import { blit, sprites, stamp, zoomed } from '../../../runtime/sprites';
import type { ResultScene } from '../../contract';
import type { GardenState } from '../state';
import { words } from '../words';
import { cloudSprite } from './clouds';
import { drawPlant } from './draw';
import { CREAM } from './palette';
import { bed, cottage, fence, hills, rainbow, SKY_COLOURS, SUNNY, tree } from './scenery';
import { ball, leafSprite, sunFace, sunRays, worn } from './things';

const WIDTH = 480;
const HEIGHT = 320;
const SKY_FOR = { won: SUNNY, lost: 3, quit: 0 };

const scene = sprites(3, WIDTH, HEIGHT, (ctx, sky: number) => {
  box(ctx, 0, 0, WIDTH + 1, HEIGHT + 1, 0, { fill: linear(ctx, 0, 0, 0, 220, SKY_COLOURS[sky] ?? SKY_COLOURS[0]) });
  if (sky === SUNNY) rainbow(ctx, 240, 270, 240, 10);
  hills(ctx, WIDTH, 186, 0.7);
  cottage(ctx, 404, 226, 0.75);
  tree(ctx, 52, 236, 0.8);
  fence(ctx, WIDTH, 240, CREAM);
  bed(ctx, WIDTH + 1, 290);
  if (sky === SKY_FOR.lost) shape(ctx, 'M0 0H481V321H0Z', { fill: '#3a407033' });
});

export const result: ResultScene<GardenState> = {
  width: WIDTH,
  height: HEIGHT,
  words({ outcome, mode, state }) {
    if (outcome === 'quit') return { title: words.result.goneIndoors(), cause: words.result.youLeftClouds() };
    if (outcome === 'won') {
      const cause = mode === 'campaign' ? words.result.allFifteenSkies() : words.result.notCloudLeft();
      return { title: words.result.sunOut(), cause };
    }
    const left = state.outcome ? state.clouds.length : 0;
    return { title: words.result.gameOver(), cause: words.result.lost({ left }) };
  },
  draw(ctx, { outcome, state }, view) {
    const won = outcome === 'won';
    const bob = (phase: number): number => (view.calm ? 0 : Math.sin(view.clock / 40 + phase) * 4);
    blit(ctx, scene(SKY_FOR[outcome]), 0, 0);
    if (won) stamp(ctx, sunRays, 240, 104, view.calm ? 0 : view.clock / 70);
    stamp(ctx, sunFace(won ? 'beaming' : outcome === 'lost' ? 'sad' : 'asleep'), 240, won ? 104 : 78);
    if (won) {
      stamp(ctx, leafSprite(80, 'green', worn(view.look)), 384, 136 + bob(0), -0.15);
      stamp(ctx, ball(worn(view.look)), 382, 115 + bob(0));
    } else {
      [62, 418, 150, 330, 240].forEach((x, i) => {
        const picture = cloudSprite(outcome === 'lost' && i < 2 ? 'thunder' : 'fair', 0);
        zoomed(ctx, x + bob(i * 2), [52, 60, 112, 118, 146][i] ?? 0, 1.1, () => stamp(ctx, picture, 0, 0));
      });
    }
    state.plants.forEach(({ alive }, i) =>
      zoomed(ctx, ((i + 0.5) * WIDTH) / state.plants.length, 314, 1.2, () =>
        drawPlant(ctx, i, alive && outcome !== 'lost', 0, 0, view),
      ),
    );
  },
};
