import { useMemo } from 'react';
import { pictureView, STILL_TICKS, type Look, type Picture } from '../../runtime/art';
import type { Program } from '../../runtime/loop';
import { GameCanvas } from './GameCanvas';

export function pictureProgram(picture: Picture, look: Look, moving: boolean): Program {
  let clock = moving ? 0 : STILL_TICKS;
  return {
    tick: () => void clock++,
    draw: (ctx, blend) => picture.draw(ctx, pictureView(clock + blend, look, !moving)),
  };
}

export function StillPicture({ picture, label }: { picture: Picture; label?: string }) {
  const program = useMemo(() => pictureProgram(picture, {}, false), [picture]);
  return <GameCanvas size={picture} program={program} running={false} label={label} transparent />;
}
