import { useQuery } from '@tanstack/react-query';
import { type ComponentType, type Ref, useRef } from 'react';
import { QueryState } from '#renderer/components/query-state.tsx';
import { hale } from '#renderer/lib/hale.ts';
import { GarminFileCard, ServiceCard } from './service-card.tsx';
import styles from './service-connections.module.css';

interface GuideOpener {
  open(guide: 'garmin'): void;
}
export type FileImportSlot = ComponentType<{ guides: Ref<GuideOpener> }>;

/** A card for each service, above the slot for importing files. */
export function ServiceConnections({ FileImport }: { FileImport: FileImportSlot }) {
  const query = useQuery({ queryKey: ['wearables', 'list'], queryFn: () => hale.wearables.list() });
  const guides = useRef<GuideOpener>(null);
  const showImport = () => guides.current?.open('garmin');

  return (
    <>
      <QueryState query={query} errorTitle="Failed to load your connections">
        {(connections) => (
          <ul className={styles.grid} aria-label="Services">
            {connections.map((connection) =>
              connection.service === 'garmin' && !connection.has_client ? (
                <GarminFileCard key={connection.service} {...connection} onImport={showImport} />
              ) : (
                <ServiceCard key={connection.service} {...connection} />
              ),
            )}
          </ul>
        )}
      </QueryState>
      <FileImport guides={guides} />
    </>
  );
}
