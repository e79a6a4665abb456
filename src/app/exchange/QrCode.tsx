import { useMemo } from 'react';
import { encode } from 'uqr';
import { words } from './words';

/** A link, for the phone across the table. */
export function QrCode({ link }: { link: string }) {
  const { data, size } = useMemo(() => encode(link, { border: 4 }), [link]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      role="img"
      aria-label={words.send.qr()}
    >
      <path d={squares.join('')} />
    </svg>
  );
}
