import { localDate, systemTimeZone } from '#shared/dates.ts';

const CALENDAR_DATE = /^\d{4}-\d{2}-\d{2}$/;
const INSTANT = /^\d{4}-\d{2}-\d{2}[T ]\d/;

function format(value: string, options: Intl.DateTimeFormatOptions): string {
  const date = new Date(value);
  return Number.isNaN(date.getTime()) ? value : date.toLocaleString('en-US', options);
}

/** "Mar 5, 2026". A calendar date never shifts by time zone, and text such as "2019" is left as it is. */
export function formatDate(value: string): string {
  if (CALENDAR_DATE.test(value)) return format(value, { dateStyle: 'medium', timeZone: 'UTC' });
  return INSTANT.test(value) ? format(value, { dateStyle: 'medium' }) : value;
}

export const formatTime = (instant: string) => format(instant, { timeStyle: 'short' });

export const formatDateTime = (instant: string) =>
  format(instant, { dateStyle: 'medium', timeStyle: 'short' });

/** Today's calendar date on this computer, as YYYY-MM-DD. */
export const today = () => localDate(new Date(), systemTimeZone());
