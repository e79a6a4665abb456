export const knobs = {
  gap: { unit: 'px', min: 80, max: 240, step: 1 },
  pipeSeconds: { unit: 'seconds', min: 0.7, max: 3, step: 0.05 },
  speed: { unit: 'pxPerTick', min: 2, max: 8, step: 0.1 },
  jumpHeight: { unit: 'px', min: 30, max: 100, step: 1 },
  gravity: { unit: 'pxPerTickSquared', min: 0.05, max: 0.8, step: 0.01 },
  slide: { unit: 'px', min: 0, max: 100, step: 1 },
  slideFrom: { min: 1, max: 50, step: 1 },
} as const;

export type Knob = keyof typeof knobs;
