import {
  Area,
  Bar,
  CartesianGrid,
  ComposedChart,
  Line,
  Rectangle,
  type RectangleProps,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
  usePlotArea,
} from 'recharts';
import { pointDate, pointText, sourcesText } from '#renderer/lib/metric-text.ts';
import { AMOUNTS, fromStoredUnit } from '#shared/metrics.ts';
import { isDuration } from '#shared/units.ts';
import styles from './metric-chart.module.css';
import type { MetricChartProps } from './metric-chart.tsx';
import { type Row, STEP_DAYS, dayNumber, timeTicks, toRows } from './rows.ts';

const MOST_DOTS = 45;
const STILL = { isAnimationActive: false };
const AXIS = { axisLine: false, tickLine: false, tick: { fill: 'var(--color-text-muted)' } };
const NICE_TICKS = { spark: 'none', small: 'adaptive', large: 'snap125' } as const;
const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 4 });

const paint = ({ point }: Row) => (point?.met === false ? 'var(--color-border-strong)' : 'var(--tone)');

/** On a time axis the library sizes bars by the closest two rows, so the width is worked out here. */
function Column({
  x = 0,
  y,
  width = 0,
  height,
  fill,
  stepShare,
  isPaired,
}: RectangleProps & { stepShare: number; isPaired: boolean }) {
  const slot = (usePlotArea()?.width ?? 0) * stepShare;
  const own = Math.max(1.5, isPaired ? Math.min(slot * 0.5, 10) : Math.min(slot * 0.7, 40));
  return (
    <Rectangle
      {...{ y, height, fill }}
      x={x + (width - own) / 2}
      width={own}
      radius={isPaired ? 5 : [3, 3, 0, 0]}
      fillOpacity={0.85}
    />
  );
}

export default function Plot({ series, unit, target, size = 'small' }: MetricChartProps) {
  const { metric, from, to, step, points } = series;
  const axisUnit = metric === 'sleep_minutes' ? 'h' : unit;
  const scale = (stored: number) => fromStoredUnit(metric, stored, axisUnit);
  const rows = toRows(series, scale).map((row) => ({ ...row, fill: paint(row) }));
  const isSpark = size === 'spark';
  const isPaired = points.some(({ paired }) => paired !== undefined);
  const isAmount = AMOUNTS.has(metric);
  // The first and last week or month may reach past the period.
  const half = STEP_DAYS[step] / 2;
  const start = Math.min(dayNumber(from) - 0.5, (rows[0]?.x ?? Infinity) - half);
  const end = Math.max(dayNumber(to) + 0.5, (rows.at(-1)?.x ?? -Infinity) + half);
  const stepShare = STEP_DAYS[step] / (end - start);

  const dot = ({ cx, cy, index }: { cx?: number; cy?: number; index: number }) => {
    const row = rows[index];
    const isShown = row?.point && (row.isAlone || points.length <= (isSpark ? MOST_DOTS / 3 : MOST_DOTS));
    return isShown && <circle key={index} cx={cx} cy={cy} r={isSpark ? 2.25 : 3} fill={row.fill} />;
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
        niceTicks={isSpark || isAmount ? NICE_TICKS[size] : 'snap125'}
        padding={isSpark && !isAmount ? { top: 6, bottom: 6 } : undefined}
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
        <Bar {...STILL} dataKey="value" shape={<Column stepShare={stepShare} isPaired={isPaired} />} />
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
