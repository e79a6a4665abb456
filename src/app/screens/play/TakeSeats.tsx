import { useState } from 'react';
import { displayName } from '../../../formats/names';
import { isSameSeat, type Seat } from '../../../runtime/input/seats';
import { describeSetup } from '../../play/keeper';
import type { Plan } from '../../play/plan';
import { words } from './side.words';
import { seatName, useSeatPresses } from './seating';
import { useTakesPad } from '../../settings/pads';

interface Props {
  plans: readonly Plan[];
  onSeated: (seats: readonly Seat[]) => void;
}

/** Each player in turn presses on what they will play with. */
export function TakeSeats({ plans, onSeated }: Props) {
  const [seats, setSeats] = useState<readonly Seat[]>([]);
  function take(seat: Seat): void {
    if (seats.some((taken) => isSameSeat(taken, seat))) return;
    setSeats([...seats, seat]);
    if (seats.length + 1 === plans.length) onSeated([...seats, seat]);
  }
  useSeatPresses(seats, take);
  useTakesPad();
  return (
    <section className="panel narrow stack">
      <h1>{words.seating()}</h1>
      <ol className="stack tight">
        {plans.map((plan, i) => (
          <li key={i} className="card panel-head">
            <span className="stack tight">
              <bdi className="lead" translate="no">
                {displayName(plan.player.name)}
              </bdi>
              <small>{describeSetup(plan)}</small>
            </span>
            <strong aria-live="polite">{seats[i] ? seatName(seats[i]) : i === seats.length && words.pressNow()}</strong>
          </li>
        ))}
      </ol>
      <p>{words.howToSit()}</p>
      <button
        className="button quiet"
        disabled={seats.includes('mouse')}
        onClick={(event) => {
          event.currentTarget.blur();
          take('mouse');
        }}
      >
        {words.takeMouse()}
      </button>
    </section>
  );
}
