import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  group: 'Race a bot',
  lead: 'Race a bot:',
  race: {
    beginner: 'Race the beginner bot',
    novice: 'Race the novice bot',
    casual: 'Race the casual bot',
    expert: 'Race the expert bot',
  },
});
