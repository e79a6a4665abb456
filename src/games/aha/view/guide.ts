import type { Picture, View } from '../../../stage/art';
import { shape, times } from '../../../stage/drawing';
import { blit, sprite, stamp, type Ctx } from '../../../stage/sprites';
import type { Guide } from '../../contract';
import { bulb, head, paperBall, poseAt } from './figures';
import { ALL_LAYERS, paintFrame, paintWhole } from './painting';
import { at, INK, sketch } from './pen';

const picture = (draw: (ctx: Ctx, pose: number, view: View) => void): Picture => ({
  width: 240,
  height: 110,
  draw: (ctx, view) => draw(ctx, poseAt(view.clock, view.calm), view),
});

const arrow = (ctx: Ctx): void => shape(ctx, 'M106 56q14-4 28-1m-9-8l9 8-10 7', { stroke: INK, width: 2.5 });

const progress = sprite(240, 110, (ctx) => {
  at(ctx, 2, 24, 0, 0.18, () => {
    paintWhole(ctx, 'guide', 5, 2);
    sketch(ctx, 'M0 0H540V360H0Z', undefined, INK, 8);
  });
  at(ctx, 35, 17, 0, 0.7, () => arrow(ctx));
  at(ctx, 140, 25, 0, 0.17, () => {
    paintWhole(ctx, 'guide', ALL_LAYERS, 0);
    paintFrame(ctx);
  });
});

export const guide: Guide = {
  goal: 'Catch good ideas and dodge bad ones. Reach 100 for a Masterpiece; sink to −60 and the painting is ruined. The fastest win ranks first.',
  legend: [
    {
      picture: picture((ctx, pose) => {
        stamp(ctx, bulb(pose), 58, 56);
        arrow(ctx);
        stamp(ctx, head('joy', pose), 182, 58);
      }),
      title: 'Bulb: +10',
      text: 'A good idea. One that you miss costs nothing.',
    },
    {
      picture: picture((ctx, pose) => {
        stamp(ctx, paperBall(pose), 58, 56);
        arrow(ctx);
        stamp(ctx, head('yuck', pose), 182, 58);
      }),
      title: 'Paper ball: −30',
      text: 'A bad idea. It hits you even in the middle of a quick flick.',
    },
    {
      picture: picture((ctx) => blit(ctx, progress, 0, 0)),
      title: 'Your painting',
      text: 'Bad ideas smear it. Good ones clean it up, then add to it.',
    },
    {
      picture: picture((ctx, pose, { clock }) =>
        times(3, (i) => {
          const fall = (clock * (0.6 + i * 0.5) + i * 50) % 190;
          stamp(ctx, paperBall(i * 2 + pose), 140 + i * 76 - fall, fall - 40);
        }),
      ),
      title: 'The storm',
      text: 'Every 10 seconds ideas fall faster, and fewer are good.',
    },
  ],
  tips: [
    'Ideas come from the top right, so the lower left gives you the most time to see them.',
    'On a touch screen, drag beside or below the page, and your finger hides nothing.',
    'Endless has no win. Each bulb scores 10, the storm worsens more slowly, and the run ends when your balance falls 60 below its peak.',
  ],
};
