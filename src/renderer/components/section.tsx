import type { LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Card } from './card.tsx';
import { IconBadge } from './icon-badge.tsx';
import styles from './section.module.css';

/** A card with a heading, over a spaced column of its children. */
export function Section({ title, icon, children }: { title: string; icon: LucideIcon; children: ReactNode }) {
  const headingId = useId();
  return (
    <Card as="section" aria-labelledby={headingId} className={styles.section}>
      <div className={styles.heading}>
        <IconBadge icon={icon} />
        <h2 id={headingId}>{title}</h2>
      </div>
      {children}
    </Card>
  );
}
