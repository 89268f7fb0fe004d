import { createContext, use, useCallback, useMemo, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { activeObjectAt, pathOf, type ActiveObject } from './active-object.ts';

interface Workspace {
  active: ActiveObject | null;
  select: (object: ActiveObject, savedId?: string) => void;
}

/** The location state of a navigation that came from `select`, not from a link. */
export interface Selection {
  /** What the chat has just saved, for the page to bring into view. */
  savedId?: string;
}

/** Null when the person came to this page by a link. */
export const useSelection = () => useLocation().state as Selection | null;

const WorkspaceContext = createContext<Workspace | null>(null);

/** The path is the only state, so the selection and the route cannot disagree. */
export function WorkspaceProvider({ children }: { children: ReactNode }) {
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const select = useCallback(
    (object: ActiveObject, savedId?: string) =>
      void navigate(pathOf(object), { state: { savedId } satisfies Selection }),
    [navigate],
  );
  const workspace = useMemo(() => ({ active: activeObjectAt(pathname), select }), [pathname, select]);
  return <WorkspaceContext value={workspace}>{children}</WorkspaceContext>;
}

export function useWorkspace(): Workspace {
  const workspace = use(WorkspaceContext);
  if (!workspace) throw new Error('useWorkspace must be used within a WorkspaceProvider');
  return workspace;
}
