const SECTIONS = ['plans', 'health', 'flags', 'profile', 'assistant'] as const;

/** What the workspace's left pane is showing. */
export type ActiveObject =
  { type: 'home' | (typeof SECTIONS)[number] } | { type: 'plan' | 'item'; id: string };

export function pathOf(object: ActiveObject): string {
  if ('id' in object) return `/main/${object.type}/${encodeURIComponent(object.id)}`;
  return object.type === 'home' ? '/main' : `/main/${object.type}`;
}

/** Null outside the workspace, and on its pages that show no object. */
export function activeObjectAt(pathname: string): ActiveObject | null {
  const [root, section, id] = pathname.split('/').filter(Boolean);
  if (root !== 'main') return null;
  if (!section) return { type: 'home' };
  if (section === 'plan' || section === 'item') return id ? { type: section, id } : null;
  const type = SECTIONS.find((name) => name === section);
  return type ? { type } : null;
}
