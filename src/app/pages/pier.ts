import { BACKDROP } from '../../games/contract';
import { box, dice, disc, linear, oval, radial, shape, type Roll } from '../../runtime/drawing';
import type { Ctx } from '../../runtime/sprites';

const { width: WIDTH, height: HEIGHT } = BACKDROP;
const HORIZON_Y = 300;
const DECK_Y = 470;
const NIGHT = '#101f3d';
const LAMP = '#ffd98a';

function glow(ctx: Ctx, x: number, y: number, radius: number, colour = LAMP): void {
  disc(ctx, x, y, radius, { fill: radial(ctx, x, y, radius, [`${colour}aa`, `${colour}33`, `${colour}00`]) });
}

function sky(ctx: Ctx, roll: Roll): void {
  box(ctx, 0, 0, WIDTH, HORIZON_Y + 1, 0, {
    fill: linear(ctx, 0, 0, 0, HORIZON_Y, ['#0f2347', '#1d3a6b', '#4d4f8c', '#c06f7f', '#ffb46e']),
  });
  for (let i = 0; i < 130; i++)
    disc(ctx, roll(0, WIDTH), roll(0, 150) * roll(0.3, 1), roll(0.5, 1.5), { fill: '#fff6dcbb' });
  glow(ctx, 1130, HORIZON_Y - 8, 300, '#ffb46e');
  disc(ctx, 1130, HORIZON_Y - 6, 52, { fill: '#ffe3a3' });
  for (let i = 0; i < 22; i++) {
    const y = roll(130, 275);
    oval(ctx, roll(0, WIDTH), y, roll(60, 190), roll(3, 8), { fill: y > 210 ? '#ffcf9c55' : '#d98a9a40' });
  }
  for (const [x, y] of [
    [930, 120],
    [975, 96],
    [1010, 134],
  ] as const)
    shape(ctx, `M${x - 11} ${y}q6-7 11 0q5-7 11 0`, { stroke: NIGHT, width: 2 });
}

function sea(ctx: Ctx, roll: Roll): void {
  box(ctx, 0, HORIZON_Y, WIDTH, DECK_Y - HORIZON_Y, 0, {
    fill: linear(ctx, 0, HORIZON_Y, 0, DECK_Y, ['#4a6496', '#1c4472', '#123257']),
  });
  for (let i = 0; i < 420; i++) {
    const depth = roll(0, 1);
    const sunlit = i % 3 === 0;
    const x = sunlit ? 1130 + roll(-1, 1) * roll(20, 70 + depth * 150) : roll(0, WIDTH);
    oval(ctx, x, HORIZON_Y + 3 + depth * (DECK_Y - HORIZON_Y), roll(6, 16 + depth * 24), 0.7 + depth, {
      fill: sunlit ? '#ffcf8a99' : '#8fc3e033',
    });
  }
}

function wheel(ctx: Ctx, x: number, y: number, radius: number): void {
  shape(ctx, `M0 ${HORIZON_Y + 14}V280Q150 262 330 292L400 ${HORIZON_Y + 14}Z`, { fill: NIGHT });
  shape(ctx, `M${x - 50} 290L${x} ${y}L${x + 50} 290`, { stroke: NIGHT, width: 7 });
  for (const share of [1, 0.72]) disc(ctx, x, y, radius * share, { stroke: NIGHT, width: 3.5 });
  for (let i = 0; i < 14; i++) {
    const [dx, dy] = [Math.cos((i * Math.PI) / 7) * radius, Math.sin((i * Math.PI) / 7) * radius];
    shape(ctx, `M${x} ${y}l${dx} ${dy}`, { stroke: NIGHT, width: 2 });
    box(ctx, x + dx - 8, y + dy + 3, 16, 13, 4, { fill: i % 2 ? '#e2503c' : '#ffe9bd' });
    glow(ctx, x + dx, y + dy, 14);
    disc(ctx, x + dx * 0.72, y + dy * 0.72, 2.2, { fill: LAMP });
  }
  glow(ctx, x, y, 26);
}

function lighthouse(ctx: Ctx, x: number): void {
  shape(ctx, `M${x} 168L${x - 520} 110V205Z`, { fill: linear(ctx, x, 0, x - 520, 0, ['#fff3c866', '#fff3c800']) });
  shape(ctx, `M${x - 130} ${HORIZON_Y + 12}q40-26 100-30q90-10 ${WIDTH - x + 30} 6v24Z`, { fill: NIGHT });
  shape(ctx, `M${x - 19} 285l7-105h24l7 105Z`, { fill: '#e9d9d0' });
  shape(ctx, `M${x - 17} 258l1.500-22h31l1.500 22ZM${x - 14} 216l1.400-20h25.200l1.400 20Z`, { fill: '#b9403a' });
  shape(ctx, `M${x - 17} 181v-5h34v5ZM${x - 14} 160l14-13 14 13Z`, { fill: NIGHT });
  box(ctx, x - 9, 160, 18, 16, 0, { fill: '#fff3c8' });
  glow(ctx, x, 168, 54);
}

function deck(ctx: Ctx, roll: Roll): void {
  box(ctx, 0, DECK_Y, WIDTH, HEIGHT - DECK_Y, 0, { fill: '#1c1420' });
  for (let y = DECK_Y, depth = 13; y < HEIGHT; y += depth, depth *= 1.075) {
    for (let x = -roll(0, 300); x < WIDTH;) {
      const length = roll(260, 420) * (0.6 + depth / 40);
      box(ctx, x, y, length - 2, depth - 1.6, 1, { fill: `hsl(${roll(14, 22)} ${roll(24, 32)}% ${roll(22, 28)}%)` });
      shape(ctx, `M${x + roll(10, 80)} ${y + depth * roll(0.3, 0.7)}h${length * roll(0.3, 0.7)}`, {
        stroke: '#00000020',
        width: 1,
      });
      for (const end of [8, length - 11]) disc(ctx, x + end, y + depth / 2, depth / 22, { fill: '#1c1420' });
      x += length;
    }
  }
  box(ctx, 0, DECK_Y, WIDTH, HEIGHT - DECK_Y, 0, {
    fill: linear(ctx, 0, DECK_Y, 0, HEIGHT, ['#ffb46e30', '#12294a22', '#0c1a33aa']),
  });
  const rail = { stroke: '#e8d9c0', width: 3 };
  for (let x = 0; x <= WIDTH; x += 25)
    shape(ctx, `M${x} ${DECK_Y}v-62`, x % 200 ? { stroke: '#cdbfae', width: 2 } : { ...rail, width: 9 });
  shape(ctx, `M0 ${DECK_Y - 62}H${WIDTH}`, { ...rail, width: 7 });
  shape(ctx, `M0 ${DECK_Y - 46}H${WIDTH}M0 ${DECK_Y - 8}H${WIDTH}`, rail);
}

function lampPost(ctx: Ctx, x: number): void {
  oval(ctx, x, DECK_Y + 50, 190, 46, { fill: '#ffd98a14' });
  shape(ctx, `M${x} ${DECK_Y + 20}V350`, { stroke: NIGHT, width: 7 });
  glow(ctx, x, 330, 90);
  shape(ctx, `M${x - 14} 316h28l-6 34h-16Z`, { fill: '#fff0c2', stroke: NIGHT, width: 3 });
  shape(ctx, `M${x - 19} 316l19-15 19 15Z`, { fill: NIGHT });
}

function festoon(ctx: Ctx, left: number, span: number): void {
  shape(ctx, `M${left} 6q${span / 2} 84 ${span} 0`, { stroke: '#0a1428', width: 2 });
  for (let i = 1; i < 10; i++) {
    const [x, y] = [left + (span * i) / 10, 12 + 168 * (i / 10) * (1 - i / 10)];
    const colour = ['#ffd98a', '#ff9d7a', '#fff3c8'][i % 3];
    glow(ctx, x, y, 22, colour);
    oval(ctx, x, y, 3.6, 4.8, { fill: colour });
  }
}

/** The pier at dusk. */
export function paintPier(ctx: Ctx): void {
  const roll = dice('pier', 'backdrop');
  sky(ctx, roll);
  sea(ctx, roll);
  wheel(ctx, 170, 170, 92);
  lighthouse(ctx, 1440);
  deck(ctx, roll);
  for (const x of [50, 800, 1550]) lampPost(ctx, x);
  for (let left = 0; left < WIDTH; left += 400) festoon(ctx, left, 400);
}
