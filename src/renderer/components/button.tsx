import type { LucideIcon } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import {
  Button as AriaButton,
  Tooltip,
  TooltipTrigger,
  type ButtonProps as AriaButtonProps,
} from 'react-aria-components';
import { Link, type LinkProps } from 'react-router-dom';
import { classNames } from '#renderer/lib/class-names.ts';
import styles from './button.module.css';
import { SpinnerIcon } from './spinner.tsx';

interface Appearance {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  size?: 'small' | 'medium';
  icon?: LucideIcon;
  className?: string;
}

interface ButtonProps extends Appearance, Omit<AriaButtonProps, 'className' | 'children'> {
  children?: ReactNode;
  ref?: Ref<HTMLButtonElement>;
}

const buttonClass = ({ variant = 'secondary', size, className }: Appearance) =>
  classNames(styles.button, styles[variant], size === 'small' && styles.small, className);

/** While `isPending` it shows a spinner and ignores presses, but keeps the focus. */
export function Button({ variant, size, className, icon: Icon, isPending, children, ...props }: ButtonProps) {
  // React Aria's own pending state announces the button by id, which dangles once a save leaves the page.
  const inert = { 'aria-disabled': true, type: 'button', onPress: undefined } as const;
  return (
    <AriaButton {...props} {...(isPending && inert)} className={buttonClass({ variant, size, className })}>
      {isPending ? <SpinnerIcon /> : Icon && <Icon aria-hidden />}
      {children}
    </AriaButton>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  /** Its accessible name and its tooltip. */
  label: string;
}

export function IconButton({ label, variant = 'ghost', className, ...props }: IconButtonProps) {
  return (
    <TooltipTrigger delay={700} closeDelay={0}>
      <Button
        {...props}
        variant={variant}
        aria-label={label}
        className={classNames(styles.round, className)}
      />
      <Tooltip className={styles.tooltip} offset={6}>
        {label}
      </Tooltip>
    </TooltipTrigger>
  );
}

/** A link to a route that looks like a button. In running text, use the router's plain `Link`. */
export function ButtonLink({
  variant,
  size,
  className,
  icon: Icon,
  children,
  ...props
}: Appearance & LinkProps) {
  return (
    <Link {...props} className={buttonClass({ variant, size, className })}>
      {Icon && <Icon aria-hidden />}
      {children}
    </Link>
  );
}
