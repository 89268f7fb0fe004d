import { Outlet, useLocation } from 'react-router-dom';
import { ErrorBoundary } from '#renderer/components/error-boundary.tsx';
import styles from './root-layout.module.css';

/** The scrolling area around a page. Keyed by path, so each page starts at its top and free of a past crash. */
export function ContentPane() {
  const { pathname } = useLocation();
  return (
    <main key={pathname} className={styles.pane}>
      <ErrorBoundary>
        <Outlet />
      </ErrorBoundary>
    </main>
  );
}
