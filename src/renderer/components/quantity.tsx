import styles from './quantity.module.css';

/** Text such as "7 h 10 min" with its numbers large and its units small. */
export function Quantity({ children }: { children: string }) {
  // Only a word that starts with a digit is a number: some units have digits inside.
  const parts = children.split(/(?<=^|\s)(\d[\d.,/]*)/);
  return (
    <span className={styles.quantity}>
      {parts.map((part, index) => (index % 2 === 1 ? <b key={index}>{part}</b> : part))}
    </span>
  );
}
