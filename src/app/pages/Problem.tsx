import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { catalog } from '../../games/catalog';
import { paths } from './paths';
import { Page } from './Page';
import { words } from './words';

interface Props {
  title: string;
  children: ReactNode;
  /** The way on from here. Without one, every game is offered. */
  action?: { to: string; label: string; quiet?: boolean } | 'reload';
}

/** A page that says what is wrong with an address, and where to go instead. */
export function Problem({ title, children, action }: Props) {
  const games = catalog.map((info) => ({ to: paths.menu(info.id), label: info.title, quiet: true }));
  return (
    <Page title={title}>
      <section className="panel narrow stack">
        <h1>{title}</h1>
        <p role="alert">{children}</p>
        <div className="row">
          {action === 'reload' ? (
            <button className="button" onClick={() => location.reload()}>
              {words.reload()}
            </button>
          ) : (
            (action ? [action] : games).map(({ to, label, quiet }) => (
              <Link key={to} className={quiet ? 'button quiet' : 'button'} to={to} dir="auto">
                {label}
              </Link>
            ))
          )}
          <Link className="button" to="/">
            {words.toHall()}
          </Link>
        </div>
      </section>
    </Page>
  );
}
