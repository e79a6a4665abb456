import { MEDALS, type Medal } from '../../games/medals';
import { words } from './medals.words';

export const MedalDisc = ({ medal }: { medal: Medal }) => (
  <i className={`disc ${medal}`} role="img" aria-label={words.medals[medal]()} />
);

/** How many there are of each kind, the best first. */
export function Medals({ medals }: { medals: readonly Medal[] }) {
  return (
    <span className="medals">
      {MEDALS.toReversed().map((medal) => {
        const { length } = medals.filter((each) => each === medal);
        return (
          length > 0 && (
            <span key={medal}>
              <MedalDisc medal={medal} />
              {length > 1 && <span>{length}</span>}
            </span>
          )
        );
      })}
    </span>
  );
}
