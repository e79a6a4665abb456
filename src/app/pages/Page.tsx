import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { GameProps } from '../../games/contract';
import { useScreen } from '../ui/focus';
import { Icon } from '../ui/Icon';
import { Backdrop } from './Backdrop';
import { SystemButtons } from '../settings/SystemButtons';
import { words } from './words';

interface Props extends Partial<GameProps> {
  title: string;
  back?: { to: string; label: string };
  /** More buttons for the top bar. */
  tools?: ReactNode;
  /** The top bar leaves out what the screen offers elsewhere. */
  spare?: boolean;
  className?: string;
  children: ReactNode;
}

/** A screen: its world behind, the way back above. Given a game, it takes on that game's look. */
export function Page({
  title,
  info,
  game,
  back = { to: '/', label: words.hall() },
  tools,
  spare,
  className = '',
  children,
}: Props) {
  useScreen(info && info.title !== title ? `${title} · ${info.title}` : title);
  return (
    <div className={`screen ${className}`} data-game={info?.id}>
      <Backdrop game={game} />
      <header className="top-bar">
        <Link className="button quiet" to={back.to} data-back>
          <Icon name="back" />
          <span>{back.label}</span>
        </Link>
        <div className="row">
          {tools}
          {!spare && <SystemButtons />}
        </div>
      </header>
      <main>{children}</main>
    </div>
  );
}
