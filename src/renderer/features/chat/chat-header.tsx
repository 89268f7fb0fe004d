import type { ReactNode } from 'react';
import styles from './surfaces.module.css';
import { usePersonaName } from './use-persona-name.ts';

export function ChatHeader({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className={styles.header}>
      <div className={styles.heading}>
        <h2>{title}</h2>
        <p>{usePersonaName()}</p>
      </div>
      {children}
    </div>
  );
}
