import type { ReactNode } from 'react';
import { Page } from '#renderer/components/page.tsx';

/** `children` are the sections that other features add. */
export function DataPage({ children }: { children?: ReactNode }) {
  return (
    <Page title="Your data" lead="What you keep in Hale is yours to share, to save and to take elsewhere.">
      {children}
    </Page>
  );
}
