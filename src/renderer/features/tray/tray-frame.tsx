import { AppWindow, type LucideIcon, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '#renderer/components/button.tsx';
import { EmptyState } from '#renderer/components/empty-state.tsx';
import { Logo } from '#renderer/components/logo.tsx';
import styles from './tray.module.css';
import { hideTray, openMain, useTrayWindow } from './use-tray-window.ts';

interface TrayFrameProps {
  banner: ReactNode;
  /** Stands beside the logo. */
  sign: ReactNode;
  children: ReactNode;
}

export function TrayFrame({ banner, sign, children }: TrayFrameProps) {
  const isShown = useTrayWindow();
  return (
    <div className={styles.frame}>
      <header>
        <div className={styles.bar}>
          <Logo />
          <div role="status" className={styles.sign}>
            {sign}
          </div>
          <IconButton icon={AppWindow} label="Open the main window" size="small" onPress={() => openMain()} />
          <IconButton icon={X} label="Hide" size="small" onPress={hideTray} />
        </div>
        {banner}
      </header>
      <main className={styles.body} data-shown={isShown}>
        {children}
      </main>
    </div>
  );
}

interface InvitationProps {
  icon: LucideIcon;
  title: string;
  action: string;
  children: string;
}

/** Leads to the main window, for what has to be done before a chat. */
export function Invitation({ action, ...text }: InvitationProps) {
  const button = (
    <Button variant="primary" autoFocus data-invitation onPress={() => openMain()}>
      {action}
    </Button>
  );
  return (
    <div className={styles.invitation}>
      <EmptyState {...text} action={button} />
    </div>
  );
}
