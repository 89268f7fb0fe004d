import { useQuery } from '@tanstack/react-query';
import { type ComponentType, type Ref, useRef } from 'react';
import { QueryState } from '#renderer/components/query-state.tsx';
import { hale } from '#renderer/lib/hale.ts';
import { GarminCard, ServiceCard } from './service-card.tsx';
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
            {connections.map(({ service, ...connection }) =>
              service === 'garmin' ? (
                <GarminCard key={service} service={service} {...connection} onImport={showImport} />
              ) : (
                <ServiceCard key={service} service={service} {...connection} />
              ),
            )}
          </ul>
        )}
      </QueryState>
      <FileImport guides={guides} />
    </>
  );
}
