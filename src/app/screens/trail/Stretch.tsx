import { memo, useEffect, useId, useRef, useState } from 'react';
import { MAX_STARS } from '../../../sim/stars';
import { hasEnded, isOpen, starsAmong, starsAt, starsToOpen, type Won } from '../../../trail/progress';
import { STRETCHES, type Place } from '../../../trail/walk';
import { formatNumber } from '../../base/format';
import { StarCount } from '../../ui/StarCount';
import { Deck } from './Deck';
import { DECK, fixturesOf, FOOT_Y, layOut } from './layout';
import { words } from './pier.words';
import { Paths, Scenery, units } from './Scenery';
import { flat, GOLD, INK, rod, solid, STEEL } from './scenery/parts';
import { shore } from './scenery/sights';
import { themeOf } from './themes';
import { useMovingInSight } from './scrolling';
import { StopToken } from './StopToken';
import { Walkers, type Walker } from './Walkers';

const DRESS_EVERY_MS = 120;

const PADLOCK = [
  ...rod('M-7 0v-7a7 7 0 0 1 14 0v7', STEEL, 3),
  solid('M-12-2h24v19h-24Z', GOLD),
  flat('M-3 12l1.500-5a3 3 0 1 1 3 0L3 12Z', INK),
];

export const Tally = ({ stars, all }: { stars: number; all: number }) => (
  <StarCount label={words.tally({ stars, all })}>{words.fraction({ stars, all })}</StarCount>
);

/** Laying out the whole pier at once would freeze a slow phone, so its pictures spread from where the player stands. */
function useDressed(stretchesAway: number): boolean {
  const [isDressed, setDressed] = useState(stretchesAway === 0);
  useEffect(() => {
    const timer = setTimeout(() => setDressed(true), stretchesAway * DRESS_EVERY_MS);
    return () => clearTimeout(timer);
  }, [stretchesAway]);
  return isDressed;
}

interface Props {
  index: number;
  places: readonly Place[];
  won: Won;
  next: Place | undefined;
  walkers: readonly Walker[];
}

export const Stretch = memo(function Stretch({ index, places, won, next, walkers }: Props) {
  const { title, colour, planks, swimmer } = themeOf(index);
  const { width, spots } = layOut(places);
  const [open, hunting, needed] = [isOpen(won, { stretch: index }), hasEnded(won), starsToOpen(index)];
  const [heading, sign] = [useId(), useRef<HTMLDivElement>(null)];
  const calls = spots.map((spot) => ({ ...spot, stars: starsAt(won, spot.place) }));
  const [section, moving] = useMovingInSight<HTMLElement>();
  const isDressed = useDressed(Math.abs(index - (next?.stretch ?? STRETCHES.length - 1)));
  const nudgeSign = (): void => void (moving && sign.current?.animate({ scale: [1, 1.25, 1] }, 350));
  return (
    <section
      ref={section}
      className={`stretch ${moving ? 'moving' : ''} ${isDressed ? '' : 'bare'}`}
      style={units({ w: width })}
      aria-labelledby={heading}
    >
      {isDressed && (
        <div aria-hidden>
          {index === 0 && (
            <div className="afloat shore">
              <Scenery piece={shore} x={0} y={760} lit />
            </div>
          )}
          <Deck width={width} colour={colour} planks={planks} calls={calls} />
          {fixturesOf(won, index, places, width).map((fixture, i) => (
            <Scenery key={i} {...fixture} y={FOOT_Y} />
          ))}
          <div className="afloat">
            <Scenery piece={swimmer} x={width * 0.8} y={DECK.waterline + 20} lit={open} />
          </div>
        </div>
      )}
      <div className="sign-rail">
        <div ref={sign} className={open ? 'stretch-sign' : 'stretch-sign closed'}>
          <h2 id={heading}>{title()}</h2>
          {open ? (
            <Tally stars={starsAmong(won, places)} all={places.length * MAX_STARS} />
          ) : (
            <div className="row">
              <svg className="padlock" viewBox="-16 -18 32 38" aria-hidden>
                <Paths shapes={PADLOCK} />
              </svg>
              <StarCount label={words.opensAt({ stars: needed })}>{formatNumber(needed)}</StarCount>
            </div>
          )}
        </div>
      </div>
      <ol>
        {calls.map(({ place, x, y, stars }) => (
          <li
            key={place.id}
            className={`spot ${place.kind} ${place === next ? 'next' : ''} ${hunting && open && stars < MAX_STARS ? 'hunted' : ''}`}
            style={units({ x, y })}
          >
            <StopToken place={place} won={won} isNext={place === next} isDressed={isDressed} onClosed={nudgeSign} />
            <Walkers walkers={walkers.filter(({ at }) => at === place)} />
          </li>
        ))}
      </ol>
    </section>
  );
});
