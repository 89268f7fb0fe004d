import { Outlet, useLocation } from 'react-router-dom';
import { ErrorBoundary } from '#renderer/components/error-boundary.tsx';
import styles from './root-layout.module.css';

/** The link that led here is gone with its page, so the keyboard goes on from the top of this one. */
function takeLostFocus(pane: HTMLElement | null) {
  if (document.activeElement === document.body) pane?.focus();
}

/** The scrolling area around a page. Keyed by path, so each page starts at its top and free of a past crash. */
export function ContentPane() {
  const { pathname } = useLocation();
  return (
    <main key={pathname} ref={takeLostFocus} tabIndex={-1} className={styles.pane}>
      <ErrorBoundary>
        <Outlet />
      </ErrorBoundary>
    </main>
  );
}
