import type { RunRow } from '../../../formats/rows';
import { pictureView, STILL_TICKS, type Picture } from '../../../runtime/art';
import { box, label } from '../../../runtime/drawing';
import { atScale, zoomed } from '../../../runtime/sprites';
import { formatDate, formatResult } from '../../base/format';

const CARD = { width: 1200, height: 630 };
const PICTURE = { x: 40, width: 680, height: 550 };
const TEXT = { x: 960, width: 410 };

interface ResultCard {
  row: RunRow;
  picture: Picture;
  title: string;
  subtitle: string;
  name: string;
  /** An element in the game's theme, from which its colours and lettering are read. */
  themed: Element;
}

/** A run's result as a picture to keep or post. */
export function drawCard({ row, picture, title, subtitle, name, themed }: ResultCard): Promise<Blob | null> {
  const style = getComputedStyle(themed);
  const token = (id: string): string => style.getPropertyValue(`--${id}`);
  const canvas = Object.assign(document.createElement('canvas'), CARD);
  const plain2d = canvas.getContext('2d');
  if (!plain2d) return Promise.resolve(null);
  const ctx = atScale(plain2d, 1);
  box(ctx, 0, 0, CARD.width, CARD.height, 0, { fill: token('panel'), stroke: token('line'), width: 24 });

  const scale = Math.min(PICTURE.width / picture.width, PICTURE.height / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  ctx.save();
  ctx.translate(Math.round(PICTURE.x + (PICTURE.width - width) / 2), Math.round((CARD.height - height) / 2));
  box(ctx, 0, 0, width, height, 14, { stroke: token('line'), width: 10 });
  ctx.clip();
  zoomed(ctx, 0, 0, scale, () => picture.draw(ctx, pictureView(STILL_TICKS, row.look, true)));
  ctx.restore();

  const line = (text: string, y: number, font: string, fill: string): void =>
    label(ctx, text, TEXT.x, y, font, { fill }, TEXT.width);
  const plain = (sizePx: number): string => `700 ${sizePx}px ${token('text-font')}`;
  line(title, 120, `60px ${token('title-font')}`, token('ink'));
  line(subtitle, 180, plain(26), token('ink-soft'));
  box(ctx, TEXT.x - TEXT.width / 2, 230, TEXT.width, 160, 20, { fill: token('accent') });
  line(
    formatResult(row.outcome === 'won' ? row : { ...row, rankBy: 'score' }),
    314,
    `96px ${token('title-font')}`,
    token('accent-ink'),
  );
  line(name, 440, plain(42), token('ink'));
  line(formatDate(row.date), 488, plain(24), token('ink-soft'));
  line('Highwater Arcade', 562, '30px Shrikhand, serif', token('ink-soft'));
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/png'));
}
