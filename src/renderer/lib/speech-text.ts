/** Engines read 911 as "nine hundred eleven". The short numbers are also ordinary figures, so they need a cue. */
const PHONE_NUMBER = new RegExp(
  [
    /\b(?:1-)?\d{3}-\d{3}-\d{4}\b|\b741741\b/,
    /(?<![\d.,])\b(?:911|988)\b(?![.,]\d| ?(?:steps|calories|kcal|mg|ml|minutes|meters)\b)/,
    /(?<=\b(?:call|dial) )(?:999|112|111)\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);

const digitByDigit = (number: string) =>
  number
    .split('-')
    .map((group) => group.replace(/\B/g, ' '))
    .join(', ');

function plainLine(line: string) {
  const text = line
    .replace(/^\s*(?:```.*|[-*_|:\s]{3,})$/, '')
    .replace(/^\s*(?:>\s*)*(?:#{1,6}|[-*+])?\s+/, '')
    .replace(/!?\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/[*`]|~~|\b_+|_+\b/g, '')
    .replace(/^\s*\||\|\s*$/g, '')
    .replace(/\s*\|\s*/g, ', ')
    .trim();
  // A heading or a list item needs its pause.
  return /[\p{L}\p{N}]$/u.test(text) ? `${text}.` : text;
}

/** Markdown as it should be said. */
export const toSpeakable = (markdown: string) =>
  markdown
    .split('\n')
    .map(plainLine)
    .filter(Boolean)
    .join(' ')
    .replace(PHONE_NUMBER, digitByDigit)
    .replace(/(?<![\d/])(\d{2,3})\/(\d{2,3})(?![\d/])/g, '$1 over $2');
