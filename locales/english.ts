import { en } from './en';
import { PLAIN_TEXT, createFormatter } from './formatter';

/** The command line speaks English, whatever language the window is in. */
export const inEnglish = createFormatter({ tag: 'en', direction: 'ltr' }, en, PLAIN_TEXT);
