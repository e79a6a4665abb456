import { changeSettings, useSettings } from '../model/settings';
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
