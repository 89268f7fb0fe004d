import { useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { pathOf, type ActiveObject } from '#renderer/lib/active-object.ts';
import { useHasUnsavedEdits } from '#renderer/lib/unsaved-edits.ts';
import { useWorkspace, type Selection } from '#renderer/lib/workspace.tsx';
import { useConversationStore } from './use-conversation.ts';
import { objectFor } from './workspace-link.ts';

/** Lets replies move the left pane. Returns the move that unsaved edits hold back, if there is one. */
export function useWorkspaceSteering(): (() => void) | undefined {
  const store = useConversationStore();
  const { active, select } = useWorkspace();
  const hasUnsavedEdits = useHasUnsavedEdits();
  const [held, setHeld] = useState<{ object: ActiveObject; savedId?: string }>();
  if (held && !hasUnsavedEdits) setHeld(undefined);

  useEffect(
    () =>
      store.onMeta((meta, savedId) => {
        const object = objectFor(meta) ?? active;
        if (!object) return;
        const isShown = active !== null && pathOf(object) === pathOf(active);
        if (isShown && !(object.type === 'health' && savedId)) return;
        if (!isShown && hasUnsavedEdits) setHeld({ object, savedId });
        else select(object, savedId);
      }),
    [store, active, select, hasUnsavedEdits],
  );

  return held && (() => select(held.object, held.savedId));
}

/** Outside the workspace a reply opens no page, but the Health page still shows what it saved. */
export function useStandaloneSteering() {
  const store = useConversationStore();
  const { pathname } = useLocation();
  const navigate = useNavigate();

  useEffect(
    () =>
      store.onMeta((_meta, savedId) => {
        const state: Selection = { savedId };
        if (savedId && pathname === '/health') void navigate(pathname, { state, replace: true });
      }),
    [store, pathname, navigate],
  );
}
