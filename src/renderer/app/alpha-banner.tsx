import { FlaskConical } from 'lucide-react';
import styles from './root-layout.module.css';

export const AlphaBanner = () => (
  <p className={styles.banner}>
    <FlaskConical aria-hidden />
    <span>
      <strong>Alpha test.</strong> Not for real health data. Not HIPAA compliant.
    </span>
  </p>
);
