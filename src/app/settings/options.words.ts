import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  sound: {
    on: 'Sound on',
    music: 'Music',
    effects: 'Effects',
    delay: 'Sound delay',
    ms: '{value, number} ms',
    aboutDelay: 'Raise it if the beat comes late, as it may on wireless headphones.',
  },
  offline: {
    missing: 'Not stored for offline use. Reload while online to store it.',
    ready: 'Ready for offline use.',
    preparing: 'Preparing for offline use…',
    impossible: 'Offline use is unavailable.',
    insecure: 'Offline use needs HTTPS.',
  },
});
