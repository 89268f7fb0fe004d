import type { RouteObject } from 'react-router-dom';

/** The pages of the workspace's left pane, by their path under /main. */
export const workspaceRoutes: RouteObject[] = [
  // Home and its items

  // Health, flags and plans

  // Models
];

/** Pages that fill the window, by their absolute path. */
export const standaloneRoutes: RouteObject[] = [];
