import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  unreadable: 'The file could not be read. Choose it again.',
  empty: 'The file is empty. Copy or download it again.',
  notJson:
    'The file is not valid JSON: it is cut off, damaged, or not a Highwater Arcade backup or challenge. Copy or download it again, and unpack it if it is a ZIP archive.',
});
