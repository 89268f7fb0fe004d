import type { HTMLAttributes } from 'react';
import { classNames } from '#renderer/lib/class-names.ts';
import styles from './card.module.css';

interface CardProps extends HTMLAttributes<HTMLElement> {
  as?: 'div' | 'section' | 'article' | 'li';
}

export function Card({ as: Element = 'div', className, ...props }: CardProps) {
  return <Element {...props} className={classNames(styles.card, className)} />;
}
