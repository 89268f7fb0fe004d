import type { ReactNode } from 'react';
import { Logo } from '#renderer/components/logo.tsx';
import { Notice } from '#renderer/components/notice.tsx';
import { useAuthState } from '#renderer/lib/account.ts';
import styles from './welcome-layout.module.css';

/** The frame of the screens that come before a session. */
export function WelcomeLayout({
  title,
  lead,
  children,
}: {
  title: string;
  lead: string;
  children: ReactNode;
}) {
  const auth = useAuthState();
  return (
    <main className={styles.welcome}>
      <div className={styles.side}>
        <div className={styles.column}>
          <Logo />
          <div className={styles.heading}>
            <h1>{title}</h1>
            <p>{lead}</p>
          </div>
          {auth.status === 'signed-out' && auth.linkProblem && (
            <Notice kind="error">{auth.linkProblem}</Notice>
          )}
          {children}
        </div>
      </div>
      <div className={styles.poster}>
        <p className={styles.promise}>
          {auth.server
            ? 'A health coach that knows your story.'
            : 'A health coach that keeps your story to itself.'}
        </p>
        <p className={styles.detail}>
          Talk things through, keep your history in one place, and make plans you can keep.{' '}
          {auth.server ? `Your data is kept at ${auth.server.host}.` : 'It all runs on your own computer.'}
        </p>
        <Sunrise />
      </div>
    </main>
  );
}

function Sunrise() {
  return (
    <svg className={styles.sunrise} viewBox="0 0 600 340" preserveAspectRatio="xMidYMax slice" aria-hidden>
      <g fill="#f6b873">
        <circle cx="380" cy="180" r="170" opacity="0.06" />
        <circle cx="380" cy="180" r="122" opacity="0.12" />
        <circle cx="380" cy="180" r="76" />
      </g>
      <path d="M0 170c90-44 180-30 280 18s210 30 320-26v178H0Z" fill="#7fbb9d" />
      <path d="M0 250c120-70 230-34 330-10s180 4 270-26v126H0Z" fill="#3f8a6e" />
      <path d="M0 268c110 0 190 42 310 30s190-44 290-24v66H0Z" fill="#123f32" />
    </svg>
  );
}
