import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './page.module.css';

interface PageProps {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  /** The page above this one. */
  breadcrumb?: { label: string; to: string };
  children?: ReactNode;
}

/** A screen's heading over a spaced column of its children. Their `@container` rules measure the page. */
export function Page({ title, lead, actions, breadcrumb, children }: PageProps) {
  return (
    <div className={styles.frame}>
      <div className={styles.page}>
        <header className={styles.header}>
          {breadcrumb && (
            <nav aria-label="Breadcrumb" className={styles.breadcrumb}>
              <Link to={breadcrumb.to}>{breadcrumb.label}</Link>
              <ChevronRight aria-hidden />
              <span aria-current="page">{title}</span>
            </nav>
          )}
          <div className={styles.heading}>
            <h1>{title}</h1>
            {lead && <div className={styles.lead}>{lead}</div>}
          </div>
          {actions && <div className={styles.actions}>{actions}</div>}
        </header>
        {children}
      </div>
    </div>
  );
}
