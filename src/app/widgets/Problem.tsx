import type { ReactNode } from 'react';
import { catalog } from '../../games/catalog';
import { paths } from '../model/paths';
import { Link } from '../ui/Link';
import { Page } from './Page';

interface Props {
  title: string;
  children: ReactNode;
  /** Ways on from here. Without them, every game is offered. */
  actions?: ReactNode;
}

/** A page that says what is wrong with an address, and where to go instead. */
export function Problem({ title, children, actions }: Props) {
  return (
    <Page title={title}>
      <section className="panel narrow stack">
        <h1>{title}</h1>
        <p role="alert">{children}</p>
        <div className="row">
          {actions ??
            catalog.map((info) => (
              <Link key={info.id} className="button quiet" to={paths.menu(info.id)}>
                {info.title}
              </Link>
            ))}
          <Link className="button" to="/">
            Back to the hall
          </Link>
        </div>
      </section>
    </Page>
  );
}
