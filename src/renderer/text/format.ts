import { isolated } from '../../../locales/formatter';
import { currentLocale } from './language';

const locale = (): string => currentLocale().tag;

/** British English, like the catalogue, puts no comma before the last item of a list. */
const listLocale = (): string => (currentLocale().language === 'en' ? 'en-GB' : locale());

export const capitalised = (text: string): string =>
  text.charAt(0).toLocaleUpperCase(locale()) + text.slice(1);

export const formatCount = (count: number): string => count.toLocaleString(locale());

/** To one decimal place, rounded as the command line rounds it. */
export const formatDecimal = (value: number): string =>
  Number(value.toFixed(1)).toLocaleString(locale(), { minimumFractionDigits: 1 });

/** To the nearest whole percent. `share` runs from 0 to 1. */
export const formatPercent = (share: number): string =>
  share.toLocaleString(locale(), { style: 'percent' });

/** With a true minus sign, which lines up with the plus and is read aloud as one. */
export function formatSigned(value: number, decimals = 0): string {
  const style = {
    signDisplay: 'exceptZero',
    minimumFractionDigits: decimals,
    useGrouping: false,
  } as const;
  return Number(value.toFixed(decimals)).toLocaleString(locale(), style).replace('-', '−');
}

export const formatDateTime = (time: number): string =>
  new Date(time).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });

const RIGHT_TO_LEFT_MARK = '\u200f';

/** In Arabic a list runs from right to left, even if it is set apart and begins with a Latin name. */
function listed(format: Intl.ListFormat, items: readonly string[]): string {
  return currentLocale().direction === 'rtl' && items.length > 1
    ? RIGHT_TO_LEFT_MARK + format.format(items.map(isolated))
    : format.format(items);
}

/** As in "A1, B2 and C3". */
export const formatList = (items: readonly string[]): string =>
  listed(new Intl.ListFormat(listLocale()), items);

/** As in "A1, B2, C3". Some languages still put an "and" before the last. */
export const formatShortList = (items: readonly string[]): string =>
  listed(new Intl.ListFormat(locale(), { style: 'narrow' }), items);

/** As in "you · host": several things said of one player, which an "and" would make two people. */
export const formatTags = (tags: readonly string[]): string => tags.join(' · ');

/** As in "1:07". Part of a second counts as one, so a countdown shows 0:00 only once it is over. */
export function formatSeconds(exact: number): string {
  const total = Math.ceil(exact);
  const seconds = (total % 60).toLocaleString(locale(), { minimumIntegerDigits: 2 });
  return `${formatCount(Math.floor(total / 60))}:${seconds}`;
}
