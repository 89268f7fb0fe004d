import { formatDate } from '#renderer/lib/format-date.ts';
import { metricLabel } from '#renderer/lib/metric-text.ts';
import type { Report, Vital } from '#shared/report.ts';
import { Block, None } from './record-blocks.tsx';
import styles from './sheet.module.css';
import { VitalChart } from './vital-chart.tsx';
import { shortDate } from './wording.ts';

/** Fewer points than this show no course. */
const FEWEST_CHARTED = 3;
const HOW_TO_READ =
  'One value a day. Ranges of pressure, glucose, oxygen and temperature are single readings.';

const rangeText = ({ lowest, highest }: Vital) => (lowest === highest ? lowest : `${lowest} to ${highest}`);
/** In place of a unit that the figure or the name already gives. */
const SPANS: Partial<Record<Vital['metric'], string>> = {
  steps: 'a day',
  sleep_minutes: 'a night',
  workout_minutes: 'on days with a workout',
};

interface VitalProps {
  vital: Vital;
  dateText: (date: string) => string;
}

const Name = ({ vital: { metric, unit } }: Pick<VitalProps, 'vital'>) => (
  <>
    <strong>{metricLabel(metric)}</strong> <span className={styles.muted}>{SPANS[metric] ?? unit}</span>
  </>
);

const Latest = ({ vital, dateText }: VitalProps) => (
  <>
    {vital.latest} <span className={styles.muted}>({dateText(vital.latest_on)})</span>
  </>
);

function Figure({ vital, period, dateText }: VitalProps & Pick<Report, 'period'>) {
  return (
    <figure>
      <figcaption>
        <Name vital={vital} />
      </figcaption>
      <VitalChart vital={vital} period={period} dateText={dateText} />
      <dl>
        <dt>Average</dt>
        <dd>
          <strong>{vital.average}</strong> <span className={styles.muted}>({vital.basis})</span>
        </dd>
        <dt>Range</dt>
        <dd>{rangeText(vital)}</dd>
        <dt>Latest</dt>
        <dd>
          <Latest vital={vital} dateText={dateText} />
        </dd>
      </dl>
      {vital.note && <p className={styles.muted}>{vital.note}</p>}
    </figure>
  );
}

function Row({ vital, dateText }: VitalProps) {
  return (
    <tr>
      <th scope="row">
        <Name vital={vital} />
      </th>
      <td>{vital.average}</td>
      <td>{rangeText(vital)}</td>
      <td>
        <Latest vital={vital} dateText={dateText} />
      </td>
      <td>{vital.basis}</td>
    </tr>
  );
}

/** A vital that gets no chart keeps its figures, in a table. */
export function Vitals({ report: { vitals, period }, mostCharts }: { report: Report; mostCharts: number }) {
  if (vitals.length === 0) {
    return (
      <Block title="Vitals">
        <None>None recorded in this period</None>
      </Block>
    );
  }
  const charted = vitals.filter(({ points }) => points.length >= FEWEST_CHARTED).slice(0, mostCharts);
  const listed = vitals.filter((vital) => !charted.includes(vital));
  const dateText = period.from.slice(0, 4) === period.to.slice(0, 4) ? shortDate : formatDate;

  return (
    <>
      {charted.length > 0 && (
        <Block title="Vitals" note={HOW_TO_READ}>
          <div className={styles.charts}>
            {charted.map((vital) => (
              <Figure key={vital.metric} {...{ vital, period, dateText }} />
            ))}
          </div>
        </Block>
      )}
      {listed.length > 0 && (
        <Block
          title={charted.length > 0 ? 'Other measurements' : 'Vitals'}
          note={charted.length === 0 && HOW_TO_READ}
        >
          <table>
            <thead>
              <tr>
                {['Measure', 'Average', 'Range', 'Latest', 'Based on'].map((heading) => (
                  <th key={heading}>{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {listed.map((vital) => (
                <Row key={vital.metric} {...{ vital, dateText }} />
              ))}
            </tbody>
          </table>
        </Block>
      )}
    </>
  );
}

export function Labs({ labs }: Report) {
  if (labs.length === 0) return null;
  return (
    <Block title="Lab results" note="The latest two, also from before this period">
      <ul className={styles.labs}>
        {labs.map(({ metric, latest, previous }) => (
          <li key={metric}>
            <span className={styles.muted}>{metricLabel(metric)}</span>
            <strong>{latest.value}</strong>
            <span>{formatDate(latest.date)}</span>
            {previous && (
              <span className={styles.muted}>
                was {previous.value.split(' ')[0]}, {formatDate(previous.date)}
              </span>
            )}
          </li>
        ))}
      </ul>
    </Block>
  );
}
