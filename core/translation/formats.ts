// Times, numbers, plurals and lists in the current language.
import { currentLanguage } from './current-language.js';

let browserLocale: Intl.Locale | undefined;

/** The current language as the browser's region writes it, so that English in Britain keeps its 24-hour clock. */
export function currentLocale(): string {
  browserLocale ??= new Intl.Locale(new Intl.NumberFormat().resolvedOptions().locale).maximize();
  return new Intl.Locale(currentLanguage(), { region: browserLocale.region }).baseName;
}

export const formatDate = (instant: number | string, options: Intl.DateTimeFormatOptions): string =>
  new Date(instant).toLocaleString(currentLocale(), options);

export const formatTime = (instant: number | string, timeZone?: string): string =>
  formatDate(instant, { hour: 'numeric', minute: '2-digit', timeZone });

export const formatNumber = (number: number, options?: Intl.NumberFormatOptions): string =>
  number.toLocaleString(currentLocale(), options);

/** Such as "5 minutes". */
export const formatUnit = (count: number, unit: 'minute' | 'day'): string =>
  formatNumber(count, { style: 'unit', unit, unitDisplay: 'long' });

export const formatList = (items: string[]): string => new Intl.ListFormat(currentLocale()).format(items);

/** Chooses between two whole messages. French takes the first for 0 too. */
export const forCount = <Message>(count: number, one: Message, other: Message): Message =>
  new Intl.PluralRules(currentLanguage()).select(count) === 'one' ? one : other;
