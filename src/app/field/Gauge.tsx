import type { CSSProperties } from 'react';
import type { Gauge as Reading } from '../../games/contract';
import { Stars } from '../ui/Stars';
import { SpriteIcon } from './SpriteIcon';

/** How a stop's goal stands. Its stars fill along the bar, or wait at its end and go out as the cost rises. */
export function Gauge({ kind, figures, share, stars, lives }: Reading & { lives: number | undefined }) {
  return (
    <div className={`gauge ${kind}`} style={{ '--share': share } as CSSProperties}>
      <ul>
        {figures.map(({ icon, label, value }) => (
          <li key={label}>
            <SpriteIcon picture={icon} />
            <span className="unseen">{label}</span>
            <b dir="ltr">{value}</b>
          </li>
        ))}
        {lives !== undefined && (
          <li aria-hidden>
            <i className="life" />
            <b>{lives}</b>
          </li>
        )}
      </ul>
      <div className="gauge-bar">
        <i />
        <Stars count={stars} />
      </div>
    </div>
  );
}
