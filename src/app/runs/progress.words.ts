import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  level0: 'Newcomer',
  level1: 'Day-Tripper',
  level2: 'Paddler',
  level3: 'Beachcomber',
  level5: 'Deckchair Regular',
  level7: 'Penny Pusher',
  level10: 'Pier Pro',
  level14: 'Old Salt',
  level18: 'Lamplighter',
  level22: 'Lighthouse Keeper',
  level26: 'Harbour Master',
  level30: 'High-Water Mark',
});
