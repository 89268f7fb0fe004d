import { ChevronLeft, ChevronRight } from 'lucide-react';
import { IconButton } from '#renderer/components/button.tsx';
import { PAGE_SIZE } from '#shared/trends.ts';
import styles from './trends.module.css';

interface PagerProps {
  /** The first is 0. */
  page: number;
  total: number;
  onChange: (page: number) => void;
}

/** Steps through a list that runs from newest to oldest. */
export function Pager({ page, total, onChange }: PagerProps) {
  if (total <= PAGE_SIZE) return null;
  const last = Math.min(total, (page + 1) * PAGE_SIZE);
  return (
    <div className={styles.pager}>
      <IconButton
        icon={ChevronLeft}
        label="Newer"
        size="small"
        isDisabled={page === 0}
        onPress={() => onChange(page - 1)}
      />
      <span aria-live="polite">
        {page * PAGE_SIZE + 1} to {last} of {total.toLocaleString('en-US')}
      </span>
      <IconButton
        icon={ChevronRight}
        label="Older"
        size="small"
        isDisabled={last === total}
        onPress={() => onChange(page + 1)}
      />
    </div>
  );
}
