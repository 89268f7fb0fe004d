import { Archive, CircleCheck, OctagonAlert, Repeat, TriangleAlert, UserRound } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Button } from '#renderer/components/button.tsx';
import { Card } from '#renderer/components/card.tsx';
import { Chip } from '#renderer/components/chip.tsx';
import { formatDate, formatDateTime } from '#renderer/lib/format-date.ts';
import type { Flag } from '#shared/flags.ts';
import styles from './flag-card.module.css';
import { useLinkedFlag } from './use-linked-flag.ts';

const TYPES = {
  red: { label: 'Red flag', icon: OctagonAlert },
  yellow: { label: 'Yellow flag', icon: TriangleAlert },
};

interface FlagCardProps {
  flag: Flag;
  onReview: () => void;
  onArchive: () => void;
}

export function FlagCard({ flag, onReview, onArchive }: FlagCardProps) {
  const headingId = useId();
  const cardId = useLinkedFlag(flag.id);
  const { label, icon: Icon } = TYPES[flag.flag_type];
  const isActive = flag.status === 'active';

  return (
    <Card
      id={cardId}
      tabIndex={-1}
      as="article"
      aria-labelledby={headingId}
      data-tone={flag.flag_type}
      data-status={flag.status}
      data-severity={flag.severity}
      className={styles.card}
    >
      <header className={styles.header}>
        <p className={styles.kind}>
          <span className={styles.type}>
            <Icon aria-hidden />
            {label} · <span>{flag.severity}</span>
          </span>
          <time dateTime={flag.detected_at}>{formatDateTime(flag.detected_at)}</time>
        </p>
        {isActive && flag.recommendations[0] && <p className={styles.action}>{flag.recommendations[0]}</p>}
        <h2 id={headingId}>{flag.description}</h2>
      </header>

      <dl className={styles.details}>
        <Detail term={isActive ? 'In the meantime' : 'Advice given'}>
          {bullets(flag.recommendations.slice(isActive ? 1 : 0))}
        </Detail>
        <Detail term="Get emergency help for">{bullets(flag.warning_signs)}</Detail>
        <Detail term="Why it was raised">{flag.context}</Detail>
        <Detail term="What matched">
          {flag.symptoms.length > 0 && (
            <ul className={styles.matches}>
              {flag.symptoms.map((symptom, index) => (
                <li key={index}>{symptom}</li>
              ))}
            </ul>
          )}
        </Detail>
        <Detail term="Source">{flag.source}</Detail>
        <Detail term="Your notes">{flag.acknowledgment_notes}</Detail>
      </dl>

      <footer className={styles.footer}>
        <History flag={flag} />
        {isActive && (
          <div className={styles.buttons}>
            <Button
              size="small"
              variant="ghost"
              icon={Archive}
              aria-describedby={headingId}
              onPress={onArchive}
            >
              Archive
            </Button>
            <Button size="small" variant="primary" aria-describedby={headingId} onPress={onReview}>
              Review
            </Button>
          </div>
        )}
      </footer>
    </Card>
  );
}

function bullets(lines: string[] = []) {
  if (lines.length < 2) return lines[0];
  return (
    <ul>
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}

function Detail({ term, children }: { term: string; children: ReactNode }) {
  if (!children) return null;
  return (
    <div>
      <dt>{term}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function History({ flag }: { flag: Flag }) {
  const { status, acknowledged_at, occurrences = 1, last_seen_at, detected_from } = flag;
  return (
    <div className={styles.history}>
      {status === 'acknowledged' && (
        <Chip icon={CircleCheck}>Acknowledged {acknowledged_at && formatDate(acknowledged_at)}</Chip>
      )}
      {flag.prescriber_knows && <Chip>My prescriber knows</Chip>}
      {flag.about === 'other' && <Chip icon={UserRound}>About someone else</Chip>}
      {occurrences > 1 && (
        <Chip icon={Repeat}>
          Raised {occurrences} times{last_seen_at && `, last on ${formatDateTime(last_seen_at)}`}
        </Chip>
      )}
      {detected_from !== 'unknown' && <span>Detected from: {detected_from.replaceAll('_', ' ')}</span>}
    </div>
  );
}
