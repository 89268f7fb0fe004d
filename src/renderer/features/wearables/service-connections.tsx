import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { QueryState } from '#renderer/components/query-state.tsx';
import { hale } from '#renderer/lib/hale.ts';
import { GarminCard, ServiceCard } from './service-card.tsx';
import styles from './service-connections.module.css';

/** A card for each service, above the slot for importing files. */
export function ServiceConnections({ fileImport }: { fileImport: ReactNode }) {
  const query = useQuery({ queryKey: ['wearables', 'list'], queryFn: () => hale.wearables.list() });
  const slot = useRef<HTMLDivElement>(null);

  function showImport() {
    slot.current?.scrollIntoView({ block: 'start' });
    slot.current?.focus({ preventScroll: true });
  }

  return (
    <>
      <QueryState query={query} errorTitle="Failed to load your connections">
        {(connections) => (
          <ul className={styles.grid} aria-label="Services">
            {connections.map(({ service, ...connection }) =>
              service === 'garmin' ? (
                <GarminCard key={service} isConnected={connection.connected} onImport={showImport} />
              ) : (
                <ServiceCard key={service} service={service} {...connection} />
              ),
            )}
          </ul>
        )}
      </QueryState>
      <div ref={slot} tabIndex={-1} className={styles.slot}>
        {fileImport}
      </div>
    </>
  );
}
