import { Button } from '#renderer/components/button.tsx';
import { ENTRY_CATEGORIES, type EntryCategory, type HealthItem } from '#shared/health.ts';
import { HEADINGS } from './categories.ts';
import styles from './health.module.css';

/** The props of the element that a category's shortcut leads to. */
export const sectionTarget = (category: EntryCategory) => ({ id: `health-${category}`, tabIndex: -1 });

function goTo(category: EntryCategory) {
  const section = document.getElementById(sectionTarget(category).id);
  section?.scrollIntoView();
  section?.focus({ preventScroll: true });
}

/** Shortcuts past a long history, for the keyboard above all. */
export function Contents({ items }: { items: HealthItem[] }) {
  return (
    <nav aria-label="Sections" className={styles.contents}>
      {ENTRY_CATEGORIES.map((category) => (
        <Button key={category} size="small" onPress={() => goTo(category)}>
          {HEADINGS[category].title} <span>{items.filter((item) => item.category === category).length}</span>
        </Button>
      ))}
    </nav>
  );
}
