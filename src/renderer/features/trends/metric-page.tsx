import { ChartLine } from 'lucide-react';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import { Card } from '#renderer/components/card.tsx';
import { MetricChart } from '#renderer/components/chart/metric-chart.tsx';
import { EmptyState } from '#renderer/components/empty-state.tsx';
import { Page } from '#renderer/components/page.tsx';
import { Quantity } from '#renderer/components/quantity.tsx';
import { QueryState } from '#renderer/components/query-state.tsx';
import { Table } from '#renderer/components/table.tsx';
import { groupOf, trendPath } from '#renderer/lib/metric-looks.ts';
import { latestDayText, metricLabel, pointDate, pointText, sourcesText } from '#renderer/lib/metric-text.ts';
import { useUnits } from '#renderer/lib/profile.ts';
import { MetricName } from '#shared/metrics.ts';
import type { Baseline, Trend } from '#shared/trends.ts';
import { displayUnit, formatInUnit, isDuration } from '#shared/units.ts';
import { PageActions } from './page-actions.tsx';
import { PeriodPicker } from './period-picker.tsx';
import { Readings } from './readings.tsx';
import { DayStats, PressureStats } from './stats.tsx';
import styles from './trends.module.css';
import { useTrends } from './use-trends.ts';

const STEP_NOTES = { day: 'Each day', week: 'Weekly averages', month: 'Monthly averages' };

export function MetricPage() {
  const metric = MetricName.safeParse(useParams().metric).data;
  if (!metric) return <Navigate to="/main/trends" replace />;
  if (metric === 'diastolic') return <Navigate to={trendPath(metric)} replace />;
  return <MetricDetail key={metric} metric={metric} />;
}

function MetricDetail({ metric }: { metric: MetricName }) {
  const query = useTrends(metric);
  const { search } = useLocation();
  const unit = displayUnit(metric, useUnits());
  const [period, trend] = [query.data?.period, query.data?.trends[0]];

  return (
    <Page
      title={metricLabel(metric)}
      breadcrumb={{ label: 'Trends', to: `/main/trends${search}` }}
      actions={<PageActions metric={metric} />}
    >
      <QueryState query={query} errorTitle="Failed to load this trend">
        {() =>
          period && trend ? (
            <>
              <PeriodPicker period={period} />
              <ChartCard trend={trend} unit={unit} />
              {metric === 'systolic' ? (
                <PressureStats period={period} />
              ) : (
                <DayStats trend={trend} unit={unit} />
              )}
            </>
          ) : (
            <EmptyState icon={ChartLine} title="No readings yet">
              Add one by hand, or import a file under Data Sources.
            </EmptyState>
          )
        }
      </QueryState>
      {period && <Readings metric={metric} period={period} />}
    </Page>
  );
}

function usualRange(metric: MetricName, { low, high }: Baseline, unit: string) {
  const [from, to] = [formatInUnit(metric, low, unit), formatInUnit(metric, high, unit)];
  return `${isDuration(metric) ? from : from.replace(` ${unit}`, '')} to ${to}`;
}

function ChartCard({ trend, unit }: { trend: Trend; unit: string }) {
  const { metric, latest, points, step } = trend;
  const { tone } = groupOf(metric);
  const baseline = points.findLast((point) => point.baseline)?.baseline;
  const sources = [...new Set(points.flatMap((point) => point.sources ?? []))];

  return (
    <Card as="section" aria-label="Chart" className={styles.chartCard} data-tone={tone}>
      <div className={styles.latest}>
        <Quantity>{pointText(metric, latest, unit)}</Quantity>
        <p>
          {latestDayText(latest)} · {sourcesText([latest.source])}
        </p>
      </div>
      {points.length === 0 ? (
        <p className={styles.nothing}>Nothing in this period</p>
      ) : (
        <>
          <MetricChart series={trend} unit={unit} size="large" tone={tone} />
          <ul className={styles.legend}>
            <li data-key="value">
              {step === 'day' && metric === 'systolic' ? 'Daily averages' : STEP_NOTES[step]} ·{' '}
              {sourcesText(sources)}
            </li>
            {baseline && (
              <li data-key="band">
                Usual for you: {usualRange(metric, baseline, unit)}
                {sources.length > 1 && ` · ${sourcesText([baseline.source])}`}
              </li>
            )}
          </ul>
          {baseline && sources.length > 1 && (
            <p className={styles.muted}>
              Devices measure differently, so each has its own usual range. A step where the device changed
              may not be a change in you.
            </p>
          )}
          <details className={styles.values}>
            <summary>Show as a table</summary>
            <Table
              label="Values in the chart"
              columns={['Date', step === 'day' ? 'Value' : 'Average', 'Source']}
            >
              {points.toReversed().map((point) => (
                <tr key={point.date}>
                  <td>{pointDate(point, step)}</td>
                  <td>{pointText(metric, point, unit)}</td>
                  <td>{sourcesText(point.sources)}</td>
                </tr>
              ))}
            </Table>
          </details>
        </>
      )}
    </Card>
  );
}
