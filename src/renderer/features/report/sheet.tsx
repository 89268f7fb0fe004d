import { formatDate } from '#renderer/lib/format-date.ts';
import type { Report } from '#shared/report.ts';
import { Block, Entries, Flags, Medicines, OtherHistory, Plans } from './record-blocks.tsx';
import styles from './sheet.module.css';
import { Labs, Vitals } from './vital-blocks.tsx';
import { periodText, questionsIn } from './wording.ts';

/** To stay on two pages, a longer record gets smaller type, and then fewer charts. It never loses a line. */
const MOST_LINES = { roomy: 42, withAllCharts: 66 };

function countLines(report: Report, questions: string[]) {
  const { medications, supplements, conditions, open_flags, reviewed_flags, vitals, plans } = report;
  const ownLines = [medications, supplements, open_flags, reviewed_flags, vitals, plans, questions].flat();
  const { allergies, removed, procedures, health_events, family_history } = report;
  const sharedLines = [conditions, allergies, removed, procedures, health_events, family_history].flat();
  return ownLines.length + sharedLines.length / 2;
}

/** What a clinician must not miss comes first. */
export function Sheet({ report, questions: typed }: { report: Report; questions: string }) {
  const { name, birth, allergies, conditions } = report;
  const questions = questionsIn(typed);
  const lines = countLines(report, questions);

  return (
    <article className={styles.sheet} data-dense={lines > MOST_LINES.roomy || undefined}>
      <header className={styles.header}>
        <div>
          <h2>{name || 'Health summary'}</h2>
          {birth && (
            <p>
              Born {formatDate(birth.date)}, age {birth.age}
            </p>
          )}
        </div>
        <p>
          <strong>Patient’s own health summary</strong>
          <br />
          {periodText(report)}
        </p>
      </header>

      <section className={styles.allergies} data-any={allergies.length > 0 || undefined}>
        <h3>Allergies</h3>
        <Entries entries={allergies} isInline />
      </section>
      {questions.length > 0 && (
        <Block title="Questions for this visit">
          <ol>
            {questions.map((question, index) => (
              <li key={index}>{question}</li>
            ))}
          </ol>
        </Block>
      )}
      <Flags {...report} />
      <Block title="Conditions">
        <Entries entries={conditions} />
      </Block>
      <Medicines {...report} />
      <Vitals report={report} mostCharts={lines > MOST_LINES.withAllCharts ? 3 : 6} />
      <Labs {...report} />
      <Plans {...report} />
      <OtherHistory {...report} />

      <p className={styles.closing}>
        Prepared with Hale on {formatDate(report.prepared_on)} from what the patient entered and their devices
        recorded; no clinician has verified it. Lists and open flags are as of that day. Every figure was
        computed from the record, none by an AI model.
      </p>
    </article>
  );
}
