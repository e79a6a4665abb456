import { mixdown } from './mixdown';
import type { Soundtrack } from './sound';

addEventListener('message', (event: MessageEvent<Soundtrack>) => {
  for (const piece of mixdown(event.data)) postMessage(piece, { transfer: [piece[1].buffer] });
  close();
});
