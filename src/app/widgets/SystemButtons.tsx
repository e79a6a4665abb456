import { toggleMute, useSettings } from '../model/settings';
import { IconButton } from '../ui/Icon';
import { toggleFullscreen } from '../root/shortcuts';

export function SystemButtons() {
  const muted = useSettings((settings) => settings.muted);
  return (
    <>
      <IconButton name={muted ? 'muted' : 'sound'} label="Mute" aria-pressed={muted} onClick={toggleMute} />
      {document.fullscreenEnabled && <IconButton name="fullscreen" label="Fullscreen" onClick={toggleFullscreen} />}
    </>
  );
}
