import { changeSettings, useSettings } from './settings';
import { PercentSlider, Switch } from '../ui/fields';

export function SoundOptions() {
  const { muted, musicVolume, effectsVolume } = useSettings();
  return (
    <>
      <Switch label="Sound on" on={!muted} onChange={(on) => changeSettings({ muted: !on })} />
      <PercentSlider
        label="Music"
        value={musicVolume}
        onChange={(percent) => changeSettings({ musicVolume: percent })}
      />
      <PercentSlider
        label="Effects"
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
        label="Sound delay"
        unit={'\u00a0ms'}
        min={-100}
        max={300}
        value={soundDelayMs}
        onChange={(ms) => changeSettings({ soundDelayMs: ms })}
      />
      <small>Raise it if Rush Hour’s beat comes after its eggs, as it may on wireless headphones.</small>
    </>
  );
}
