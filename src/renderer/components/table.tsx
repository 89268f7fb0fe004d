import type { ReactNode } from 'react';
import styles from './table.module.css';

interface TableProps {
  label: string;
  columns: string[];
  /** The `tr` elements. */
  children: ReactNode;
}

/** A plain table that scrolls, by keyboard too, when it is too large for its place. */
export function Table({ label, columns, children }: TableProps) {
  return (
    <div role="group" aria-label={label} tabIndex={0} className={styles.frame}>
      <table aria-label={label} className={styles.table}>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
