import {
  Area,
  Bar,
  CartesianGrid,
  ComposedChart,
  Line,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import { pointDate, pointText, sourcesText } from '#renderer/lib/metric-text.ts';
import { type MetricName, fromStoredUnit } from '#shared/metrics.ts';
import { isDuration } from '#shared/units.ts';
import styles from './metric-chart.module.css';
import type { MetricChartProps } from './metric-chart.tsx';
import { type Row, STEP_DAYS, dayNumber, timeTicks, toRows } from './rows.ts';

/** Amounts that start from nothing each day are bars. Levels are lines. */
const AMOUNTS: MetricName[] = [
  'steps',
  'distance',
  'active_energy',
  'workout_minutes',
  'sleep_minutes',
  'nap_minutes',
  'strain',
];
const MOST_DOTS = 45;
const STILL = { isAnimationActive: false };
const AXIS = { axisLine: false, tickLine: false, tick: { fill: 'var(--color-text-muted)' } };
const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 4 });

const paint = ({ point }: Row) => (point?.met === false ? 'var(--color-border-strong)' : 'var(--tone)');

export default function Plot({ series, unit, target, size }: MetricChartProps) {
  const { metric, from, to, step, points } = series;
  const axisUnit = metric === 'sleep_minutes' ? 'h' : unit;
  const scale = (stored: number) => fromStoredUnit(metric, stored, axisUnit);
  const rows = toRows(series, scale).map((row) => ({ ...row, fill: paint(row) }));
  const isSpark = size === 'spark';
  const isPaired = points.some(({ paired }) => paired !== undefined);
  const isAmount = AMOUNTS.includes(metric);
  // The first and last week or month may reach past the period.
  const half = STEP_DAYS[step] / 2;
  const start = Math.min(dayNumber(from) - 0.5, (rows[0]?.x ?? Infinity) - half);
  const end = Math.max(dayNumber(to) + 0.5, (rows.at(-1)?.x ?? -Infinity) + half);
  const barShare = ((isPaired ? 50 : 68) * STEP_DAYS[step]) / (end - start);

  const dot = ({ cx, cy, index }: { cx?: number; cy?: number; index: number }) => {
    const row = rows[index];
    const isShown = row?.point && (row.isAlone || (!isSpark && points.length <= MOST_DOTS));
    return isShown && <circle key={index} cx={cx} cy={cy} r={isSpark ? 2 : 3} fill={row.fill} />;
  };

  const tip = ({ label }: { label?: string | number }) => {
    const point = rows.find(({ x }) => x === label)?.point;
    return (
      point && (
        <div className={styles.tip}>
          <strong>{pointText(metric, point, unit)}</strong>
          <span>{step === 'day' ? pointDate(point, step) : `${pointDate(point, step)}, average`}</span>
          <span>{sourcesText(point.sources)}</span>
        </div>
      )
    );
  };

  return (
    <ComposedChart
      responsive
      width="100%"
      height="100%"
      data={rows}
      accessibilityLayer={false}
      margin={{ top: isSpark ? 3 : 8, right: isSpark ? 3 : 16, bottom: isSpark ? 3 : 0, left: 3 }}
    >
      {!isSpark && <CartesianGrid vertical={false} stroke="var(--color-border)" />}
      <XAxis
        {...AXIS}
        {...(!isSpark && timeTicks(series))}
        hide={isSpark}
        type="number"
        dataKey="x"
        domain={[start, end]}
        minTickGap={16}
        tickMargin={6}
      />
      <YAxis
        {...AXIS}
        hide={isSpark}
        width="auto"
        domain={[isAmount ? 0 : isSpark ? 'dataMin' : 'auto', isSpark ? 'dataMax' : 'auto']}
        niceTicks={isSpark ? 'none' : 'snap125'}
        tickCount={size === 'large' ? 6 : 4}
        tickFormatter={(value: number) =>
          compact.format(value) + (isDuration(metric) ? `\u00a0${axisUnit}` : '')
        }
      />
      <Area
        {...STILL}
        dataKey="band"
        type="monotone"
        stroke="none"
        fill="var(--band)"
        fillOpacity={1}
        activeDot={false}
      />
      {isAmount || isPaired ? (
        <Bar
          {...STILL}
          dataKey="value"
          barSize={`${Math.min(barShare, isPaired ? 2 : 8)}%`}
          radius={isPaired ? 8 : [3, 3, 0, 0]}
          fillOpacity={0.85}
        />
      ) : (
        <Line
          {...STILL}
          dataKey="value"
          type="monotone"
          stroke="var(--tone)"
          strokeWidth={isSpark ? 1.75 : 2}
          dot={dot}
          activeDot={{ r: 4.5, stroke: 'var(--color-surface)' }}
        />
      )}
      {target !== undefined && (
        <ReferenceLine
          y={scale(target)}
          ifOverflow="extendDomain"
          stroke="var(--color-text)"
          strokeDasharray="5 4"
        />
      )}
      {!isSpark && <Tooltip {...STILL} content={tip} cursor={{ stroke: 'var(--color-border-strong)' }} />}
    </ComposedChart>
  );
}
