import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  goal: 'Flap through the gaps for as long as you can. One touch of a pipe or the ground ends the flight.',
  legend: {
    pressFlap: { title: 'Press to flap', text: 'Every flap is the same height. Holding does nothing.' },
    pointPipe: { title: 'A point a pipe', text: 'Only the round body can hit. Beak, crest and tail pass safely.' },
    flyInto: { title: 'Fly into the night', text: 'Rosettes come at 10, 20, 30 and 40, as the day goes by.' },
    arrowsSlide: { title: 'Arrows slide', text: 'On Hard, pipes after the tenth move up and down.' },
  },
  tips: {
    1: 'Flap in the lower half of a gap, so that the whole jump fits under the upper pipe.',
    2: 'Look one pipe ahead: a long climb takes quick flaps, and a long drop takes none.',
    3: 'The top of the sky is safe to bump, but there is no way over the pipes.',
  },
  presets: {
    gentle: 'The bird floats, and the gaps are huge.',
    easy: 'Wider gaps, a lighter bird and half as many pipes.',
    normal: 'The original’s gaps and pace.',
    hard: 'Narrow gaps that start to slide.',
  },
  knobs: {
    gap: 'Gap',
    pipeSeconds: 'Time between pipes',
    speed: 'Pipe speed',
    jumpHeight: 'Jump height',
    gravity: 'Gravity',
    slide: 'Later pipes slide by',
    slideFrom: 'First pipe to slide',
  },
  dials: { fast: 'How fast', narrow: 'How narrow', heavy: 'How heavy' },
  stats: { flaps: 'Flaps', closeShaves: 'Close shaves' },
  badges: {
    fledgling: { title: 'Fledgling', task: 'Pass 10 pipes.' },
    'paper-thin': { title: 'Paper Thin', task: 'Get away with five close shaves in one run.' },
    'night-owl': { title: 'Night Owl', task: 'Reach the night, at 40 pipes, on Normal or Hard.' },
    'moving-target': { title: 'Moving Target', task: 'Pass 25 pipes on Hard.' },
    migration: { title: 'Migration', task: 'Pass 100 pipes.' },
  },
  problems: {
    narrow: 'A flap would not fit between the pipes: widen the gap or lower the jump.',
    narrowSliding: 'A flap would not fit between the pipes: widen the gap, lower the jump or shorten the slide.',
    steepClimb:
      'At six flaps a second the bird could not climb from a low gap to a high one: space the pipes out or raise the jump.',
    steepFall:
      'The bird could not fall from a high gap to a low one in time: space the pipes out, widen the gap or add gravity.',
  },
  rosette: '{pipes} pipes!',
  moments: { crash: 'Hit the {by, select, upper {upper pipe} lower {lower pipe} other {ground}}' },
  stage: 'From pipe {number}',
  controls: { mouse: 'Click anywhere to flap.', touch: 'Tap anywhere to flap.', flap: 'Flap' },
  diagram: {
    caption:
      'A flap starts at {speed} px a tick, and rises {speed} × ({speed} / {gravity} + 1) / 2 = {jumpHeight} px. With the bird’s own {bird} px, that leaves {spare} px of the {gap} px gap to spare.',
    tooTall:
      'A flap starts at {speed} px a tick, and rises {speed} × ({speed} / {gravity} + 1) / 2 = {jumpHeight} px. With the bird’s own {bird} px, that is {spare} px more than the {gap} px gap, so only part of a flap fits in it.',
  },
  signs: { px: '{heightPx} px', jump: 'Jump', gap: 'Gap' },
  hours: {
    dawn: 'at dawn',
    moonlight: 'by moonlight',
    morningSun: 'in the morning sun',
    afternoon: 'in the afternoon',
    sunset: 'at sunset',
    dusk: 'at dusk',
  },
  floats: { close: 'Close!' },
  result: {
    cause:
      'You {by, select, quit {went to roost} upper {clipped the upper pipe} lower {clipped the lower pipe} ground {hit the ground} other {came down}} {when}.',
    pipes: '{score, plural, one {PIPE} other {PIPES}}',
    wingsFolded: 'Wings folded',
    crumpled: 'Crumpled',
  },
});
