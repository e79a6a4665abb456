import { formatNumber, formatTime } from '../base/format';

type Props = { stat: 'score' | 'ticks'; label: string; value: number; className?: string };

/** A run's score or time, with its raw number for whatever reads the page. */
export function Figure({ stat, label, value, className }: Props) {
  return (
    <div className={className}>
      <dt>{label}</dt>
      <dd data-stat={stat} data-value={value}>
        {stat === 'score' ? formatNumber(value) : formatTime(value)}
      </dd>
    </div>
  );
}
