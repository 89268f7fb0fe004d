// Drawn by hand: the screen's charts measure their place first, and the printed copy has none until it prints.
import { metricLabel } from '#renderer/lib/metric-text.ts';
import type { Vital } from '#shared/report.ts';
import { type Dates, daysBetween } from '#shared/trends.ts';
import styles from './sheet.module.css';

const SIZE = { width: 224, height: 84 };
const PLOT = { left: 27, right: 221, top: 5, bottom: 70 };
/** Points further apart than this many steps are not joined, so that a gap in the data shows as one. */
const LONGEST_JOIN = { day: 10, week: 21, month: 62 };
const STEP_NAMES = { day: '', week: 'by week', month: 'by month' };
const MOST_TICKS = 5;

/** Round numbers that enclose the values. */
function ticksFor(values: number[]) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const power = 10 ** Math.floor(Math.log10(Math.max(high - low, 1) / MOST_TICKS));
  const countWith = (size: number) => Math.max(1, Math.ceil(high / size) - Math.floor(low / size)) + 1;
  const step =
    [1, 2, 5, 10, 20].map((times) => times * power).find((size) => countWith(size) <= MOST_TICKS) ??
    50 * power;
  return Array.from({ length: countWith(step) }, (_, index) => (Math.floor(low / step) + index) * step);
}

const TICK = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 2 });

interface VitalChartProps {
  vital: Vital;
  period: Dates;
  dateText: (date: string) => string;
}

export function VitalChart({ vital: { metric, points, step }, period, dateText }: VitalChartProps) {
  const lines = [
    points,
    points.flatMap(({ date, paired }) => (paired === undefined ? [] : { date, value: paired })),
  ];
  const ticks = ticksFor(lines.flat().map(({ value }) => value));
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const y = (value: number) => PLOT.bottom - ((value - low) / (high - low)) * (PLOT.bottom - PLOT.top);
  // A week or month may begin before the period does.
  const share = (date: string) =>
    Math.max(0, daysBetween(period.from, date)) / daysBetween(period.from, period.to);
  const x = (date: string) => PLOT.left + share(date) * (PLOT.right - PLOT.left);

  const pathOf = (line: typeof points) =>
    line
      .map(({ date, value }, index) => {
        const before = line[index - 1];
        const isJoined = before && daysBetween(before.date, date) <= LONGEST_JOIN[step];
        return `${isJoined ? 'L' : 'M'}${x(date)} ${y(value)}`;
      })
      .join('');

  return (
    <svg
      role="img"
      aria-label={`Chart of ${metricLabel(metric)}`}
      viewBox={`0 0 ${SIZE.width} ${SIZE.height}`}
      className={styles.chart}
    >
      {ticks.map((tick) => (
        <g key={tick}>
          <line x1={PLOT.left} x2={PLOT.right} y1={y(tick)} y2={y(tick)} />
          <text x={PLOT.left - 4} y={y(tick) + 2.8} textAnchor="end">
            {TICK.format(tick)}
          </text>
        </g>
      ))}
      <text x={PLOT.left} y={SIZE.height - 3}>
        {dateText(period.from)}
      </text>
      <text x={(PLOT.left + PLOT.right) / 2} y={SIZE.height - 3} textAnchor="middle">
        {STEP_NAMES[step]}
      </text>
      <text x={PLOT.right} y={SIZE.height - 3} textAnchor="end">
        {dateText(period.to)}
      </text>
      {lines.map((line, index) => (
        <g key={index} data-paired={index > 0 || undefined}>
          <path d={pathOf(line)} />
          {line.map(({ date, value }) => (
            <circle key={date} cx={x(date)} cy={y(value)} r={line.length > 45 ? 0.9 : 1.4} />
          ))}
        </g>
      ))}
    </svg>
  );
}
