import { useMemo } from 'react';
import type { GameProps } from '../../games/contract';
import type { Setup } from '../../sim/rules';
import { pictureView, STILL_TICKS, type Look, type Picture } from '../../runtime/art';
import type { Program } from '../../runtime/loop';
import { choicesOf } from '../players/choices';
import { usePlayer } from '../players/players';
import { changeSettings, isCalm, useSettings } from '../settings/settings';
import { IconButton } from '../ui/Icon';
import { createDemo } from './demo';
import { GameCanvas } from './GameCanvas';
import { words } from './words';

/** Whether scenes that nobody is playing may move. */
export const useScenesMove = (): boolean => useSettings((settings) => !settings.stillScenes && !isCalm(settings));

export function StillScenesButton() {
  const still = useSettings((settings) => settings.stillScenes);
  const calm = useSettings(isCalm);
  if (calm) return null;
  return (
    <IconButton
      name={still ? 'play' : 'pause'}
      label={still ? words.startAnimations() : words.stopAnimations()}
      onClick={() => changeSettings({ stillScenes: !still })}
    />
  );
}

function pictureProgram(picture: Picture, look: Look, moving: boolean): Program {
  let clock = moving ? 0 : STILL_TICKS;
  return {
    tick: () => void clock++,
    draw: (ctx, blend) => picture.draw(ctx, pictureView(clock + blend, look, !moving)),
  };
}

export function PictureCanvas({ picture, look, label }: { picture: Picture; look: Look; label?: string }) {
  const moving = useScenesMove();
  const program = useMemo(() => pictureProgram(picture, look, moving), [picture, look, moving]);
  return <GameCanvas size={picture} program={program} running={moving} label={label} transparent />;
}

interface DemoProps extends GameProps {
  /** Keep it stable: a new one starts the demonstration over. */
  setup?: Omit<Setup, 'seed'>;
  fromTick?: number;
  closeUp?: boolean;
  running?: boolean;
}

export function DemoCanvas({ info, game, setup, fromTick, closeUp = false, running = true }: DemoProps) {
  const { look } = choicesOf(usePlayer(), info);
  const moving = useScenesMove();
  const crop = closeUp ? game.menu.closeUp : undefined;
  const program = useMemo(
    () => createDemo(info.id, game, { look, setup, fromTick, crop }),
    [info, game, look, setup, fromTick, crop],
  );
  return (
    <GameCanvas
      size={crop ?? game.field}
      program={program}
      running={running && moving}
      label={words.demo({ game: info.title })}
    />
  );
}
