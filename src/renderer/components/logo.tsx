import styles from './logo.module.css';

/** A sun rising between two leaves, as in `resources/icon.svg`. It is 1.4em square. */
export function LogoMark() {
  return (
    <svg className={styles.mark} viewBox="0 0 64 64" aria-hidden>
      <rect width="64" height="64" rx="18" fill="#1d5f4b" />
      <circle cx="32" cy="20" r="7.5" fill="#f6b873" />
      <path d="M30.5 52C19 52 12 43.5 12 30c11.5 0 18.5 8.5 18.5 22Z" fill="#faf7f1" />
      <path d="M33.5 52C45 52 52 43.5 52 30c-11.5 0-18.5 8.5-18.5 22Z" fill="#a9dcc2" />
    </svg>
  );
}

export function Logo() {
  return (
    <span className={styles.logo}>
      <LogoMark />
      Hale
    </span>
  );
}
