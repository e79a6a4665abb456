import { words } from './words';

/** A stop's three stars, with so many of them won. */
export const Stars = ({ count, of = 3 }: { count: number; of?: number }) => (
  <span className="stars" role="img" aria-label={words.stars({ count })}>
    {Array.from({ length: of }, (_, i) => (
      <svg key={i} className={i < count ? 'won' : undefined} viewBox="0 0 24 24">
        <path d="M12 2l3.100 6.500 7 .9-5.100 4.900 1.300 7-6.300-3.400-6.300 3.400 1.300-7L1.900 9.400l7-.9z" />
      </svg>
    ))}
  </span>
);
