import { LoaderCircle } from 'lucide-react';
import styles from './spinner.module.css';

export function SpinnerIcon() {
  return <LoaderCircle className={styles.icon} aria-hidden />;
}

/** Stands in for content that is on its way. */
export function Spinner({ label = 'Loading...' }: { label?: string }) {
  return (
    <div className={styles.spinner} role="status">
      <SpinnerIcon />
      {label}
    </div>
  );
}
