import styles from './avatar.module.css';

interface AvatarProps {
  name: string;
  /** A `data:` URL. Without one, the name's initials show. */
  picture?: string | null;
  size?: 'small' | 'large';
}

function initials(name: string) {
  const letters = name.match(/(?<=^|\s)[\p{L}\p{N}]/gu) ?? [];
  return [letters[0], letters.slice(1).at(-1)].join('').toUpperCase();
}

/** Decorative: the name belongs beside it. */
export function Avatar({ name, picture, size = 'small' }: AvatarProps) {
  return (
    <span className={styles.avatar} data-size={size} aria-hidden>
      {picture ? <img src={picture} alt="" /> : initials(name)}
    </span>
  );
}
