import { Link } from 'react-router-dom';
import { catalog } from '../../games/catalog';
import { Backdrop } from '../canvas/Backdrop';
import { useScreen } from '../shell/focus';
import { SystemButtons } from '../shell/SystemButtons';
import { Cabinet } from './Cabinet';

export function Hall() {
  useScreen('');
  return (
    <div className="screen hall">
      <Backdrop />
      <header className="hall-head">
        <h1 className="hall-sign">
          Highwater <span>Arcade</span>
        </h1>
        <div className="row">
          <SystemButtons />
        </div>
      </header>
      <main className="hall-floor">
        {catalog.map((card) => (
          <Cabinet key={card.id} card={card} />
        ))}
        <nav className="signpost" aria-label="Along the pier">
          <Link to="/leaderboards">Leaderboards</Link>
        </nav>
      </main>
    </div>
  );
}
