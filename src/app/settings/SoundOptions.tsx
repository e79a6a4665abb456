import { changeSettings, useSettings } from './settings';
import { PercentSlider, Switch } from '../ui/fields';
import { words } from './options.words';

export function SoundOptions() {
  const { muted, musicVolume, effectsVolume } = useSettings();
  return (
    <>
      <Switch label={words.sound.on()} on={!muted} onChange={(on) => changeSettings({ muted: !on })} />
      <PercentSlider
        label={words.sound.music()}
        value={musicVolume}
        onChange={(percent) => changeSettings({ musicVolume: percent })}
      />
      <PercentSlider
        label={words.sound.effects()}
        value={effectsVolume}
        onChange={(percent) => changeSettings({ effectsVolume: percent })}
      />
    </>
  );
}

/** For games that are played to their tune. */
export function SoundDelay() {
  const soundDelayMs = useSettings((settings) => settings.soundDelayMs);
  return (
    <>
      <PercentSlider
        label={words.sound.delay()}
        format={words.sound.ms}
        min={-100}
        max={300}
        value={soundDelayMs}
        onChange={(ms) => changeSettings({ soundDelayMs: ms })}
      />
      <small>{words.sound.aboutDelay()}</small>
    </>
  );
}
