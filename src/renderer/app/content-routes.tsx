import type { RouteObject } from 'react-router-dom';
import { FlagsPage } from '#renderer/features/flags/flags-page.tsx';
import { HealthPage } from '#renderer/features/health/health-page.tsx';

/** The pages of the workspace's left pane, by their path under /main. */
export const workspaceRoutes: RouteObject[] = [
  // Home and its items

  // Health, flags and plans
  { path: 'health', element: <HealthPage /> },
  { path: 'flags', element: <FlagsPage /> },

  // Models
];

/** Pages that fill the window, by their absolute path. */
export const standaloneRoutes: RouteObject[] = [
  { path: '/health', element: <HealthPage /> },
  { path: '/flags', element: <FlagsPage /> },
];
