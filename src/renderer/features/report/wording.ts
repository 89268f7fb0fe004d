import { formatDate } from '#renderer/lib/format-date.ts';
import type { Report } from '#shared/report.ts';

const LONGEST_FOOTER_NAME = 60;

/** "Mar 5" */
export const shortDate = (date: string) => formatDate(date).replace(/, \d{4}$/, '');

export const periodText = ({ period: { from, to } }: Report) =>
  `${from.slice(0, 4) === to.slice(0, 4) ? shortDate(from) : formatDate(from)} to ${formatDate(to)}`;

/** Pages get separated, so each says whose it is. */
export const footerText = ({ name, birth, prepared_on }: Report) =>
  [
    name.slice(0, LONGEST_FOOTER_NAME).toWellFormed(),
    birth && `born ${formatDate(birth.date)}`,
    `prepared ${formatDate(prepared_on)}`,
  ]
    .filter(Boolean)
    .join(' · ');

/** Without the numbers or bullets that the person typed, since the sheet numbers them. */
export const questionsIn = (text: string) =>
  text
    .split('\n')
    .map((line) => line.trim().replace(/^(\d{1,2}[.)]|[-*•])\s+/, ''))
    .filter(Boolean);
