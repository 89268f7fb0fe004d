import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useServer } from '#renderer/lib/server.ts';
import { isUnsupported } from '#shared/errors.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';
import { Spinner } from './spinner.tsx';

interface QueryStateProps<Data> {
  query: UseQueryResult<Data>;
  /** Heads the error's own message, such as "Failed to load plan". */
  errorTitle?: string;
  children: (data: Data) => ReactNode;
}

/** Loading, an error with a retry, or the data. A failed refetch keeps the data, and any form over it. */
export function QueryState<Data>({ query, errorTitle, children }: QueryStateProps<Data>) {
  const isOffline = useServer()?.isOffline;
  if (query.isPending) return <Spinner />;
  if (query.isLoadingError && isOffline) return <Notice>This will load when Hale is back online.</Notice>;
  if (query.isLoadingError && isUnsupported(query.error)) return <Notice>{query.error.message}</Notice>;
  const retry = (
    <Button size="small" isPending={query.isFetching} onPress={() => void query.refetch()}>
      Try again
    </Button>
  );
  return (
    <>
      {query.isError && !isOffline && (
        <Notice kind="error" title={errorTitle} action={retry}>
          {query.error.message}
        </Notice>
      )}
      {!query.isLoadingError && children(query.data)}
    </>
  );
}
