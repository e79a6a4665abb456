import { Link } from 'react-router-dom';
import { addDays } from '../../../formats/days';
import { formatDay } from '../../base/format';
import { IconLink } from '../../ui/Icon';
import { words } from './words';

interface Props {
  /** The month shown is this day's. */
  chosen: string;
  today: string;
  /** How many games' challenges were played on each day. */
  played: ReadonlyMap<string, number> | undefined;
  to: (day: string) => string;
}

export function Calendar({ chosen, today, played, to }: Props) {
  const first = `${chosen.slice(0, 8)}01`;
  const nextFirst = `${addDays(first, 32).slice(0, 8)}01`;
  const monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  const days = Array.from({ length: 42 }, (_, i) => addDays(monday, i)).filter((day) => day < nextFirst);
  return (
    <div role="group" className="calendar" aria-label={words.calendar.label()}>
      <div className="calendar-head">
        <IconLink name="back" label={words.calendar.earlier()} to={to(addDays(first, -1))} replace />
        <h2>{formatDay(first, { month: 'long', year: 'numeric' })}</h2>
        {nextFirst <= today && <IconLink name="on" label={words.calendar.later()} to={to(nextFirst)} replace />}
      </div>
      {days.slice(0, 7).map((day) => (
        <small key={day} aria-hidden>
          {formatDay(day, { weekday: 'narrow' })}
        </small>
      ))}
      {days.map((day) => {
        const number = Number(day.slice(8));
        if (day < first || day > today) return <span key={day}>{day >= first && number}</span>;
        const count = played?.get(day) ?? 0;
        return (
          <Link
            key={day}
            to={to(day)}
            replace
            className={count > 0 ? 'played' : undefined}
            aria-current={day === chosen && 'date'}
            aria-label={words.calendar.day({ day: formatDay(day, { dateStyle: 'long' }), count })}
          >
            {number}
          </Link>
        );
      })}
    </div>
  );
}
