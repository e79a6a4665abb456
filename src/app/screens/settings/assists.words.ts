import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  hold: 'Hold to keep firing or tapping',
  double: 'One tap does for two',
  steady: 'Steadier pointer',
  outlines: 'Strong outlines on hazards',
});
