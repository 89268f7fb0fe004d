// First, because it fixes the order of the CSS layers.
import './styles/global.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { routes } from './app/routes.tsx';
import { TrayLayout } from './app/tray-layout.tsx';
import { isTrayWindow } from './lib/closing.ts';
import { hale } from './lib/hale.ts';
import { queryClient } from './lib/query-client.ts';

const router = createBrowserRouter(isTrayWindow ? [{ path: '/chat', element: <TrayLayout /> }] : routes);
hale.on('navigate', (path) => void router.navigate(path));

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no root element');

createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={router} />
    </QueryClientProvider>
  </StrictMode>,
);
