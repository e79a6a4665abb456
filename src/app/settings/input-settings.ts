import { clamp } from '../../sim/maths';
import { useSettings } from './settings';

/** Per cent. A backup can hold any number, so they are bounded as they are read. */
export const SENSITIVITY_RANGE = { min: 50, max: 250 };
export const DEAD_ZONE_RANGE = { min: 5, max: 60 };

export const sensitivity = (): number =>
  clamp(useSettings.getState().dragSensitivity, SENSITIVITY_RANGE.min, SENSITIVITY_RANGE.max) / 100;

export const deadZone = (): number =>
  clamp(useSettings.getState().deadZone, DEAD_ZONE_RANGE.min, DEAD_ZONE_RANGE.max) / 100;
