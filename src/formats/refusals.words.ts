import { catalogue } from '../words/catalogue';

export const words = catalogue({
  backup: {
    foreign: 'The file is not a Highwater Arcade backup or challenge.',
    noVersion: 'The backup is damaged: its “version” is not a version number.',
    newer:
      'The backup comes from a newer version of the arcade (format {version}; this one reads {known}). Update the arcade first.',
    noList: 'The backup is damaged: it has no list of {field}.',
    tooMany: 'The backup holds more than {max, number} runs, the limit for one file.',
  },
  code: {
    cutShort: 'The link is cut short. Ask for it again, or for the challenge as a file.',
    foreign: 'This is not a challenge link, or it has been altered.',
    altered: 'The link has been altered or damaged on its way. Ask for it again.',
    newer: 'The link comes from a newer version of the arcade. Update this one, and open it again.',
    tooLarge: 'The challenge unpacks to more than 8 MB, the limit for one link or file.',
    damaged: 'The challenge is damaged.',
    newerFile: 'The challenge comes from a newer version of the arcade.',
    noCode: 'The challenge file is damaged: it has no “code”.',
  },
  item: {
    replay: 'Its replay is damaged.',
    tooDeep: 'It is nested more than {max, number} levels deep, which is the limit.',
    noRecord: 'It is not a record.',
    newer: 'It comes from a newer version of the arcade.',
    missing: 'Its “{field}” is missing.',
    wrong: 'Its “{field}” cannot be {value}.',
    turns: 'Its “events” must have one turn for each entrant.',
    empty: 'Its “{field}” is empty.',
    tooLong: 'Its “{field}” holds more than {max, number}, which is the limit.',
  },
});
