import type { ComponentProps } from 'react';
import { Button } from '#renderer/components/button.tsx';
import { classNames } from '#renderer/lib/class-names.ts';
import { useSignOut } from './account-actions.ts';
import styles from './auth.module.css';

/** A button that reads as part of the text around it. */
export const LinkButton = ({ className, ...props }: ComponentProps<typeof Button>) => (
  <Button variant="ghost" className={classNames(styles.link, className)} {...props} />
);

/** Leaves a sign-in that is halfway done. */
export function CancelSignIn() {
  const signOut = useSignOut();
  return (
    <LinkButton isPending={signOut.isPending} onPress={() => signOut.mutate()}>
      Cancel sign-in
    </LinkButton>
  );
}
