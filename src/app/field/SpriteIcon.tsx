import { useMemo } from 'react';
import { blit, type Ctx, type Sprite } from '../../runtime/sprites';
import { GameCanvas } from './GameCanvas';

export function SpriteIcon({ picture }: { picture: Sprite }) {
  const program = useMemo(() => ({ tick() {}, draw: (ctx: Ctx) => blit(ctx, picture, 0, 0) }), [picture]);
  return <GameCanvas size={picture} program={program} running={false} transparent />;
}
