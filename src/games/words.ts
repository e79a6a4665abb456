import { catalogue } from '../words/catalogue';

/** What every game says alike. */
export const words = catalogue({
  offers: {
    finish: { title: 'Finish', 1: 'End here, with the win.' },
    'go-on': { title: 'Go on', 1: 'Ever harder laps. The win stays yours.' },
  },
  knobs: { laps: 'After the finale', dealtStages: 'Stages', moreOffers: 'Offers' },
  switches: {
    laps: { 0: 'The run is won', 1: 'Laps may follow' },
    dealtStages: { 0: 'Always the same', 1: 'Dealt anew' },
    moreOffers: { 0: 'The first set', 1: 'All' },
  },
  ranked: '{title} {rank}',
  picked: 'Picked {title}.',
  numbered: '{number}. {title}',
  directions: { left: 'Left', right: 'Right', up: 'Up', down: 'Down' },
  units: {
    points: 'points',
    percent: '%',
    seconds: 's',
    hearts: 'hearts',
    bulbs: 'bulbs',
    hits: 'hits',
    beatsPerMinute: 'beats a minute',
    barsPerSecond: 'bars a second',
    shotsPerSecond: 'shots a second',
    ofTheBar: 'of the bar',
    ticks: 'ticks',
    percentPerTick: '% a tick',
    px: 'px',
    pxEachSide: 'px a side',
    pxPerTick: 'px a tick',
    pxPerTickSquared: 'px a tick²',
  },
  problems: {
    outOfRange: '{knob} must be from {min} to {max}.',
    notWhole: '{knob} must be a whole number.',
    unknownKnob: 'It has a setting, “{knob}”, that this version does not know.',
    noLevels: 'This game has no player-made levels.',
  },
});
