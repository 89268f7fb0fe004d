import { useMutation, useQuery } from '@tanstack/react-query';
import { Activity, ChartSpline, Footprints, Watch, type LucideIcon } from 'lucide-react';
import { Button } from '#renderer/components/button.tsx';
import { Card } from '#renderer/components/card.tsx';
import { Chip, type Tone } from '#renderer/components/chip.tsx';
import { IconBadge } from '#renderer/components/icon-badge.tsx';
import { Notice } from '#renderer/components/notice.tsx';
import { QueryState } from '#renderer/components/query-state.tsx';
import { hale } from '#renderer/lib/hale.ts';
import { WearableService } from '#shared/wearables.ts';
import styles from './service-connections.module.css';

const SERVICES: Record<WearableService, { name: string; tracks: string; icon: LucideIcon; tone: Tone }> = {
  fitbit: { name: 'Fitbit', tracks: 'Steps, sleep and pulse', icon: Footprints, tone: 'accent' },
  exist: { name: 'Exist', tracks: 'Mood, activity and sleep', icon: ChartSpline, tone: 'yellow' },
  whoop: { name: 'WHOOP', tracks: 'Recovery, strain and sleep', icon: Activity, tone: 'orange' },
  garmin: { name: 'Garmin', tracks: 'Workouts, steps and sleep', icon: Watch, tone: 'blue' },
};

export function ServiceConnections() {
  const query = useQuery({ queryKey: ['wearables', 'connected'], queryFn: () => hale.wearables.connected() });
  return (
    <QueryState query={query} errorTitle="Failed to load your connections">
      {(connected) => (
        <ul className={styles.grid}>
          {WearableService.options.map((service) => (
            <ServiceCard key={service} service={service} isConnected={connected.includes(service)} />
          ))}
        </ul>
      )}
    </QueryState>
  );
}

function ServiceCard({ service, isConnected }: { service: WearableService; isConnected: boolean }) {
  const { name, tracks, icon, tone } = SERVICES[service];
  const toggle = useMutation({
    mutationFn: () =>
      isConnected ? hale.wearables.disconnect({ service }) : hale.wearables.connect({ service }),
  });
  const verb = isConnected ? 'Disconnect' : 'Connect';

  return (
    <Card as="li" className={styles.service}>
      <IconBadge icon={icon} tone={tone} />
      <div className={styles.text}>
        <h2>
          {name} {isConnected && <Chip tone="green">Connected</Chip>}
        </h2>
        <p>{tracks}</p>
      </div>
      <Button
        size="small"
        aria-label={`${verb} ${name}`}
        isPending={toggle.isPending}
        onPress={() => toggle.mutate()}
      >
        {verb}
      </Button>
      {toggle.error && (
        <Notice kind="error" className={styles.error}>
          {toggle.error.message}
        </Notice>
      )}
    </Card>
  );
}
