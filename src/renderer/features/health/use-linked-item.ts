import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { useSelection } from '#renderer/lib/workspace.tsx';
import type { HealthItem } from '#shared/health.ts';

const HIGHLIGHT_MS = 2000;

/** The props of an element that `?item=` can lead to. */
export const linkTarget = (id: string) => ({ id: `health-${id}`, tabIndex: -1 });

/** Scrolls to the item that `?item=` names, or that the chat has just saved, and highlights it once. */
export function useLinkedItem(items: HealthItem[]) {
  const { search, key } = useLocation();
  const savedId = useSelection()?.savedId;
  const wanted = savedId ?? new URLSearchParams(search).get('item');
  const id = items.find((item) => item.id === wanted)?.id;

  useEffect(() => {
    const element = id && document.getElementById(linkTarget(id).id);
    if (!element) return;
    element.scrollIntoView({ block: 'center' });
    // Someone who is chatting keeps their place in the message box.
    if (!savedId) element.focus({ preventScroll: true });
    element.toggleAttribute('data-highlighted', true);
    const clear = () => element.removeAttribute('data-highlighted');
    const timer = setTimeout(clear, HIGHLIGHT_MS);
    return () => {
      clearTimeout(timer);
      clear();
    };
  }, [id, key, savedId]);
}
