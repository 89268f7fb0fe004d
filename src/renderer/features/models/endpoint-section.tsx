import { useMutation } from '@tanstack/react-query';
import { Server } from 'lucide-react';
import { useState } from 'react';
import { Button } from '#renderer/components/button.tsx';
import { Notice } from '#renderer/components/notice.tsx';
import { QueryState } from '#renderer/components/query-state.tsx';
import { Section } from '#renderer/components/section.tsx';
import { hale } from '#renderer/lib/hale.ts';
import { leavesComputer } from '#shared/endpoints.ts';
import { EndpointDialog } from './endpoint-dialog.tsx';
import styles from './models.module.css';
import { useEndpoint } from './use-endpoint.ts';

export function EndpointSection() {
  const [isEditing, setEditing] = useState(false);
  const remove = useMutation({ mutationFn: () => hale.endpoint.remove() });
  return (
    <Section title="A model server or cloud model" icon={Server}>
      <QueryState query={useEndpoint()}>
        {(endpoint) => (
          <>
            {endpoint ? (
              <Notice
                kind={leavesComputer(endpoint) ? 'warning' : 'success'}
                title={`${endpoint.model} writes your replies`}
              >
                {leavesComputer(endpoint)
                  ? `Your messages and health record are sent to ${new URL(endpoint.url).host}.`
                  : `It runs on this computer, at ${new URL(endpoint.url).host}.`}
              </Notice>
            ) : (
              <p className={styles.detail}>
                Use Ollama, LM Studio, OpenAI, Anthropic or a compatible server instead of the on-device
                model. This choice and its key are kept with your account.
              </p>
            )}
            {remove.error && <Notice kind="error">{remove.error.message}</Notice>}
            <div className={styles.buttons}>
              <Button size="small" onPress={() => setEditing(true)}>
                {endpoint ? 'Change' : 'Connect a model'}
              </Button>
              {endpoint && (
                <Button size="small" isPending={remove.isPending} onPress={() => remove.mutate()}>
                  Stop using it
                </Button>
              )}
            </div>
            {isEditing && <EndpointDialog current={endpoint} onClose={() => setEditing(false)} />}
          </>
        )}
      </QueryState>
    </Section>
  );
}
