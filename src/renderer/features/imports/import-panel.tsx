import { useQuery } from '@tanstack/react-query';
import { FileInput } from 'lucide-react';
import type { Ref } from 'react';
import { QueryState } from '#renderer/components/query-state.tsx';
import { Section } from '#renderer/components/section.tsx';
import { hale } from '#renderer/lib/hale.ts';
import { useServer } from '#renderer/lib/server.ts';
import { isUnsupported } from '#shared/errors.ts';
import { DropZone } from './drop-zone.tsx';
import { ImportList } from './import-list.tsx';
import { type GuideOpener, Instructions } from './instructions.tsx';
import { WatchedFolder } from './watched-folder.tsx';

/** Main follows a running import and announces each step, so nothing is polled from here. */
export function ImportPanel({ guides }: { guides?: Ref<GuideOpener> }) {
  const query = useQuery({ queryKey: ['imports', 'list'], queryFn: () => hale.imports.list() });
  const server = useServer();
  const isOffered = !isUnsupported(query.error);
  return (
    <Section title="Import a file" icon={FileInput}>
      {isOffered && <DropZone />}
      <QueryState query={query} errorTitle="Failed to load your imports">
        {(imports) => imports.length > 0 && <ImportList imports={imports} />}
      </QueryState>
      {isOffered && <Instructions ref={guides} />}
      {!server && <WatchedFolder />}
    </Section>
  );
}
