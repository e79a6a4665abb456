import { useEffect, useState } from 'react';
import { BACKDROP, type Game } from '../../games/contract';
import { setActiveGame, setPixelScale, type Ctx } from '../../stage/sprites';
import { afterPaint } from '../model/activity';

/** A backdrop is painted once and kept as a picture, which costs the page nothing from then on. */
const addresses = new Map<Game | undefined, string>();

async function render(game: Game | undefined): Promise<string | undefined> {
  const paint = game ? (ctx: Ctx) => game.backdrop(ctx) : (await import('./pier')).paintPier;
  // It is painted only once, so its lettering must not be in a stand-in font.
  await document.fonts.ready;
  const scale = Math.min(1.6, Math.max(1, (devicePixelRatio * screen.height) / BACKDROP.height));
  const canvas = document.createElement('canvas');
  canvas.width = BACKDROP.width * scale;
  canvas.height = BACKDROP.height * scale;
  const ctx = canvas.getContext('2d', { alpha: false });
  if (!ctx) return undefined;
  ctx.scale(scale, scale);
  ctx.lineCap = 'round';
  ctx.lineJoin = 'round';
  setPixelScale(scale);
  paint(ctx);
  // As WebP it is encoded on another thread. JPEG would wait for idle time, which on a busy device can be seconds away.
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/webp', 0.93));
  if (blob && !addresses.has(game)) addresses.set(game, URL.createObjectURL(blob));
  return addresses.get(game);
}

/** The world behind a screen: a game's, or else the pier. */
export function Backdrop({ game }: { game?: Game | undefined }) {
  const [, setRendered] = useState<string>();
  const address = addresses.get(game);
  useEffect(() => game && setActiveGame(game), [game]);
  // The plain colour behind it will do if the picture cannot be made.
  useEffect(
    () => (address ? undefined : afterPaint(() => void render(game).then(setRendered, () => {}))),
    [game, address],
  );
  return <div className="backdrop" style={address ? { backgroundImage: `url(${address})`, opacity: 1 } : undefined} />;
}
