import type { ReactNode } from 'react';
import { Backdrop } from '../canvas/Backdrop';
import { useScreen } from './focus';
import { Icon } from './Icon';
import { Link } from './Link';
import { SystemButtons } from './SystemButtons';
import type { GameProps } from './WithGame';

interface Props extends Partial<GameProps> {
  title: string;
  back?: { to: string; label: string };
  /** More buttons for the top bar. */
  tools?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A screen: its world behind, the way back above. Given a game, it takes on that game's look. */
export function Page({ title, card, game, back = { to: '/', label: 'Hall' }, tools, className = '', children }: Props) {
  useScreen(card && card.title !== title ? `${title} · ${card.title}` : title);
  return (
    <div className={`screen ${className}`} data-game={card?.id}>
      <Backdrop game={game} />
      <header className="top-bar">
        <Link className="button quiet" to={back.to} data-back>
          <Icon name="back" />
          {back.label}
        </Link>
        <div className="row">
          {tools}
          <SystemButtons />
        </div>
      </header>
      <main>{children}</main>
    </div>
  );
}
