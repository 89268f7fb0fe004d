import { useQuery } from '@tanstack/react-query';
import { Siren } from 'lucide-react';
import { Link } from 'react-router-dom';
import { ButtonLink } from '#renderer/components/button.tsx';
import { Logo } from '#renderer/components/logo.tsx';
import { hale } from '#renderer/lib/hale.ts';
import { AppMenu } from './app-menu.tsx';
import styles from './top-bar.module.css';

export function TopBar() {
  return (
    <div className={styles.bar}>
      <Link to="/main" className={styles.home}>
        <Logo />
      </Link>
      <div role="status">
        <RedFlagSign />
      </div>
      <AppMenu />
    </div>
  );
}

export function RedFlagSign() {
  const { data: flags = [] } = useQuery({ queryKey: ['flags'], queryFn: () => hale.flags.list() });
  const count = flags.filter((flag) => flag.status === 'active' && flag.flag_type === 'red').length;
  if (count === 0) return null;
  return (
    <ButtonLink to="/main/flags" variant="danger" size="small" icon={Siren}>
      {count} red {count === 1 ? 'flag' : 'flags'}
    </ButtonLink>
  );
}
