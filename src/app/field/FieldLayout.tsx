import { useSyncExternalStore, type ReactNode, type Ref } from 'react';
import type { GameProps } from '../../games/contract';
import type { Phase } from '../base/activity';
import { onResize } from '../base/resize';
import { arrangement } from './arrangement';
import { Backdrop } from '../pages/Backdrop';
import { shapeOf } from '../ui/shape';
import { usePhase } from './usePhase';

interface Props extends GameProps {
  ref?: Ref<HTMLDivElement>;
  phase: Phase;
  hud: ReactNode;
  tools: ReactNode;
  /** A bar under the field. */
  footer?: ReactNode;

  className?: string;
  /** The world beyond the field. With it, the screen is laid out for an upright phone. */
  surround?: ReactNode;
  /** The canvas, and anything that lies over it. */
  children: ReactNode;
}

/** A game's field, as large as the window allows, with its display and its world around it. */
export function FieldLayout({ ref, info, game, surround, ...props }: Props) {
  const { phase, hud, tools, footer, className = '', children } = props;
  const turned = surround ? game.upright : undefined;
  const size = turned?.size ?? game.field;
  const layout = useSyncExternalStore(onResize, () => arrangement(size, Boolean(surround)));
  const style = shapeOf(size);
  usePhase(phase);
  return (
    <main ref={ref} className={`screen arena ${layout} ${className}`} style={style} data-game={info.id}>
      <Backdrop game={game} covered={Boolean(surround)} />
      <h1 className="unseen">{info.title}</h1>
      <div className="arena-room">
        <div className="arena-grid">
          {hud}
          <div className="arena-tools">{tools}</div>
          <div className="arena-field" data-phase={phase} data-view={turned ? 'upright' : undefined}>
            {children}
          </div>
        </div>
      </div>
      {surround}
      {footer}
    </main>
  );
}
