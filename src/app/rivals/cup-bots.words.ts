import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  bots: { gull: 'Gull bot', crab: 'Crab bot', seal: 'Seal bot', eel: 'Eel bot', tern: 'Tern bot', whelk: 'Whelk bot' },
});
