import { type Flag, FlagAction, FlagStatus, Severity } from '#shared/flags.ts';

export const STATUS_FILTERS = [
  { value: 'active', label: 'Active Only' },
  { value: 'acknowledged', label: 'Acknowledged' },
  { value: 'all', label: 'All Flags' },
] as const;
export const TYPE_FILTERS = [
  { value: 'all', label: 'All' },
  { value: 'red', label: 'Red' },
  { value: 'yellow', label: 'Yellow' },
] as const;

export type StatusFilter = (typeof STATUS_FILTERS)[number]['value'];
export type TypeFilter = (typeof TYPE_FILTERS)[number]['value'];

/** Each breaks the ties of the one before; the lower comes first. */
const RANKS: ((flag: Flag) => number)[] = [
  ({ status }) => FlagStatus.options.indexOf(status),
  ({ flag_type }) => (flag_type === 'red' ? 0 : 1),
  ({ severity }) => Severity.options.indexOf(severity),
  ({ action = 'INFO' }) => FlagAction.options.indexOf(action),
];

/** The most urgent first. Equals keep their order, which is newest first. */
export function filterFlags(flags: Flag[], status: StatusFilter, type: TypeFilter): Flag[] {
  return flags
    .filter((flag) => ['all', flag.status].includes(status) && ['all', flag.flag_type].includes(type))
    .sort((a, b) => RANKS.map((rank) => rank(a) - rank(b)).find(Boolean) ?? 0);
}
