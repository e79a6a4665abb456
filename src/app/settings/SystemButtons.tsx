import { toggleMute, useSettings } from './settings';
import { toggleFullscreen } from '../ui/fullscreen';
import { IconButton } from '../ui/Icon';
import { words } from './words';

export function MuteButton() {
  const muted = useSettings((settings) => settings.muted);
  return <IconButton name={muted ? 'muted' : 'sound'} label={words.mute()} aria-pressed={muted} onClick={toggleMute} />;
}

export const FullscreenButton = () =>
  document.fullscreenEnabled && <IconButton name="fullscreen" label={words.fullscreen()} onClick={toggleFullscreen} />;

export const SystemButtons = () => (
  <>
    <MuteButton />
    <FullscreenButton />
  </>
);
