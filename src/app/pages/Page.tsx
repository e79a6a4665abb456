import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { GameProps } from '../../games/contract';
import { SystemButtons } from '../settings/SystemButtons';
import { useScreen } from '../ui/focus';
import { Icon } from '../ui/Icon';
import { Backdrop } from './Backdrop';
import { Nav } from './Nav';
import { words } from './words';

interface Props extends Partial<GameProps> {
  title: string;
  /** A place that the nav leads to needs no way back, and has its title there on a `sign`, as its heading. */
  back?: { to: string; label: string } | 'sign';
  /** More buttons for the top bar. */
  tools?: ReactNode;
  /** The top bar leaves out what the screen offers elsewhere. */
  spare?: boolean;
  className?: string;
  children: ReactNode;
}

/** A screen: its world behind, the way back above, and the nav. Given a game, it takes on that game's look. */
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
        {back === 'sign' ? (
          <h1 className="sign">{title}</h1>
        ) : (
          <Link className="button quiet" to={back.to} data-back>
            <Icon name="back" />
            <span>{back.label}</span>
          </Link>
        )}
        <div className="row">
          {tools}
          {!spare && <SystemButtons />}
        </div>
      </header>
      <main>{children}</main>
      <Nav isWayBack={back === 'sign'} />
    </div>
  );
}

/** A screen whose content has yet to come. The nav stays, so that it does not blink between screens. */
export const LoadingPage = ({ game }: { game?: string }) => (
  <div className="screen" data-game={game} aria-busy>
    <Nav />
  </div>
);
