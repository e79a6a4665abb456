import { toggleMute, useSettings } from './settings';
import { toggleFullscreen } from '../ui/fullscreen';
import { IconButton } from '../ui/Icon';

function MuteButton() {
  const muted = useSettings((settings) => settings.muted);
  return <IconButton name={muted ? 'muted' : 'sound'} label="Mute" aria-pressed={muted} onClick={toggleMute} />;
}

const FullscreenButton = () =>
  document.fullscreenEnabled && <IconButton name="fullscreen" label="Fullscreen" onClick={toggleFullscreen} />;

export const SystemButtons = () => (
  <>
    <MuteButton />
    <FullscreenButton />
  </>
);
