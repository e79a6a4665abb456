import { toggleMute, useSettings } from '../session/settings';
import { IconButton } from './Icon';
import { toggleFullscreen } from './shortcuts';

export function SystemButtons() {
  const muted = useSettings((settings) => settings.muted);
  return (
    <>
      <IconButton name={muted ? 'muted' : 'sound'} label="Mute" aria-pressed={muted} onClick={toggleMute} />
      {document.fullscreenEnabled && <IconButton name="fullscreen" label="Fullscreen" onClick={toggleFullscreen} />}
    </>
  );
}
