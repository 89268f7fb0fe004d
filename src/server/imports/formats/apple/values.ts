import { HOUR_MS, MINUTE_MS } from '#shared/dates.ts';

const ZERO = '0'.charCodeAt(0);
const USUAL_DATE = /^\d{4}-\d\d-\d\d [0-2]\d:[0-5]\d:[0-5]\d [+-]\d{4}$/;
/** iOS 8 wrote no separators, and some phones write a 12-hour clock. */
const OTHER_DATE =
  /^(\d{4})-?(\d\d)-?(\d\d)[ T]?(\d\d?)[:.]?([0-5]\d)[:.]?([0-5]\d)(?:\.\d+)?[^\w+-]*(?:([ap])\.? ?m\.?)? ?(Z|[+-]\d\d:?\d\d)$/i;

const twoDigits = (text: string, at: number) =>
  (text.charCodeAt(at) - ZERO) * 10 + text.charCodeAt(at + 1) - ZERO;

let lastDay = { digits: 0, midnight: NaN };

/** NaN for a day that the calendar does not have. */
function midnightOf(year: number, month: number, day: number): number {
  const digits = (year * 100 + month) * 100 + day;
  if (digits !== lastDay.digits) {
    const midnight = Date.UTC(year, month - 1, day);
    lastDay = { digits, midnight: new Date(midnight).getUTCMonth() === month - 1 ? midnight : NaN };
  }
  return lastDay.midnight;
}

function readOtherDate(text: string): number {
  const [, year, month, day, hour, minute, second, half, zone] = OTHER_DATE.exec(text.trim()) ?? [];
  if (!zone) return NaN;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
  const offset = /z/i.test(zone) ? '+0000' : zone.replace(':', '');
  const usual = `${year}-${month}-${day} ${String(hours).padStart(2, '0')}:${minute}:${second} ${offset}`;
  return USUAL_DATE.test(usual) ? readInstant(usual) : NaN;
}

/** From "2026-12-01 08:00:00 -0500". NaN if it cannot be read. */
export function readInstant(text = ''): number {
  if (!USUAL_DATE.test(text)) return readOtherDate(text);
  const midnight = midnightOf(
    twoDigits(text, 0) * 100 + twoDigits(text, 2),
    twoDigits(text, 5),
    twoDigits(text, 8),
  );
  const offset = (twoDigits(text, 21) * 60 + twoDigits(text, 23)) * (text.charAt(20) === '-' ? -1 : 1);
  return (
    midnight +
    twoDigits(text, 11) * HOUR_MS +
    (twoDigits(text, 14) - offset) * MINUTE_MS +
    twoDigits(text, 17) * 1000
  );
}

/** NaN if it is blank or cannot be read. */
export function readNumber(text = ''): number {
  const number = Number(text);
  if (Number.isNaN(number)) return Number(text.replace(',', '.'));
  return number === 0 && text.trim() === '' ? NaN : number;
}
