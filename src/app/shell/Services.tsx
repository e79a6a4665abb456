import { useShell } from '../session/shell';
import { Boundary } from './Boundary';
import { lazyScreen } from './loading';

const Background = lazyScreen(async () => (await import('./Background')).Background);

/** Starts all that is not needed for the first frame, once that frame is up. */
export function Services() {
  const settled = useShell((shell) => shell.settled);
  return <Boundary fallback={null}>{settled && <Background />}</Boundary>;
}
