import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import type { HealthItem } from '#shared/health.ts';

const HIGHLIGHT_MS = 2000;

/** The props of an element that `?item=` can lead to. */
export const linkTarget = (id: string) => ({ id: `health-${id}`, tabIndex: -1 });

/** Scrolls to the item that `?item=` names and highlights it, once for each time the link is followed. */
export function useLinkedItem(items: HealthItem[]) {
  const { search, key } = useLocation();
  const wanted = new URLSearchParams(search).get('item');
  const id = items.find((item) => item.id === wanted)?.id;

  useEffect(() => {
    const element = id && document.getElementById(linkTarget(id).id);
    if (!element) return;
    element.scrollIntoView({ block: 'center' });
    element.focus({ preventScroll: true });
    element.toggleAttribute('data-highlighted', true);
    const clear = () => element.removeAttribute('data-highlighted');
    const timer = setTimeout(clear, HIGHLIGHT_MS);
    return () => {
      clearTimeout(timer);
      clear();
    };
  }, [id, key]);
}
