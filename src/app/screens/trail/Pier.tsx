import { useLayoutEffect, useRef, type UIEvent, type WheelEvent } from 'react';
import { Link } from 'react-router-dom';
import { goalText } from '../../../trail/goal-words';
import { ALL_STARS, hasEnded, starsAmong, type Won } from '../../../trail/progress';
import { STRETCHES, WALK } from '../../../trail/walk';
import { StillScenesButton } from '../../field/scenes';
import { Page } from '../../pages/Page';
import { paths } from '../../pages/paths';
import { words as trailWords } from '../../trail/words';
import { IconButton } from '../../ui/Icon';
import { words } from './pier.words';
import { PierHead } from './PierHead';
import { heading, turnPage, walkByKey } from './scrolling';
import { Sky } from './Sky';
import { Stretch, Tally } from './Stretch';
import type { Walker } from './Walkers';

/** A mouse's wheel has only one direction, and the pier the other. */
function walkByWheel({ currentTarget, deltaX, deltaY, ctrlKey }: WheelEvent): void {
  if (!ctrlKey && Math.abs(deltaY) > Math.abs(deltaX)) currentTarget.scrollLeft += deltaY * heading();
}

/** The Trail as a picture: one player's pier, with the whole household on it. */
export function Pier({ won, walkers }: { won: Won; walkers: readonly Walker[] }) {
  const [pier, sky] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const next = walkers.find(({ isOwn }) => isOwn)?.at;

  useLayoutEffect(() => {
    // In the frame, so that rendering and layout are two short tasks.
    requestAnimationFrame(() =>
      pier.current?.querySelector('[data-primary]')?.scrollIntoView({ inline: 'center', block: 'nearest' }),
    );
  }, [pier]);

  /** Night falls along the pier. It goes round React, so that scrolling renders nothing. */
  function darken({ currentTarget: { scrollLeft, scrollWidth } }: UIEvent): void {
    sky.current?.style.setProperty(
      'opacity',
      `${Math.min(1, Math.max(0, (2.6 * Math.abs(scrollLeft)) / scrollWidth - 0.3))}`,
    );
  }

  return (
    <Page
      title={trailWords.trail()}
      back="sign"
      className="pier-screen"
      spare
      tools={
        <>
          <Tally stars={starsAmong(won, WALK)} all={ALL_STARS} />
          <StillScenesButton />
        </>
      }
    >
      <div className="pier-view">
        <Sky night={sky} />
        <div
          ref={pier}
          className="pier"
          role="presentation"
          data-path
          onScroll={darken}
          onWheel={walkByWheel}
          onKeyDown={walkByKey}
        >
          {STRETCHES.map(
            (places, index) =>
              places.length > 0 && (
                <Stretch key={index} index={index} places={places} won={won} next={next} walkers={walkers} />
              ),
          )}
          <PierHead ended={hasEnded(won)} isNext={!next} walkers={walkers} />
        </div>
        <div className="pier-bar">
          <IconButton name="back" label={words.back()} onClick={() => turnPage(pier.current, -1)} />
          {next && (
            <Link
              className="button onward"
              to={paths.stop(next.id)}
              aria-label={words.nextStop()}
              aria-description={goalText(next)}
            >
              <span>{words.nextStop()}</span>
              <small dir="auto">{goalText(next)}</small>
            </Link>
          )}
          <IconButton name="on" label={words.ahead()} onClick={() => turnPage(pier.current, 1)} />
        </div>
      </div>
    </Page>
  );
}
