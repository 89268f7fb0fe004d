import { ArrowRight, Flag as FlagIcon, Siren } from 'lucide-react';
import { Link } from 'react-router-dom';
import { Markdown } from '#renderer/components/markdown.tsx';
import { pathOf } from '#renderer/lib/active-object.ts';
import type { Flag } from '#shared/flags.ts';
import styles from './flag-card.module.css';

interface FlagCardProps {
  tone: Flag['flag_type'];
  flags: Flag[];
  advice?: string;
  /** Interrupts a screen reader. Advice from the past must not. */
  isAnnounced?: boolean;
}

export function FlagCard({ tone, flags, advice, isAnnounced }: FlagCardProps) {
  const Icon = tone === 'red' ? Siren : FlagIcon;
  return (
    <div role={isAnnounced ? 'alert' : undefined} className={styles.card} data-tone={tone}>
      <div className={styles.heading}>
        <Icon aria-hidden />
        <div>
          <p className={styles.kind}>{tone === 'red' ? 'Red flag' : 'Yellow flag'}</p>
          {flags.map(({ id, description }) => (
            <p key={id} className={styles.description}>
              {description}
            </p>
          ))}
        </div>
      </div>
      {advice && <Markdown className={styles.advice}>{advice}</Markdown>}
      <Link to={pathOf({ type: 'flags' })} className={styles.link}>
        View in Flags
        <ArrowRight aria-hidden />
      </Link>
    </div>
  );
}
