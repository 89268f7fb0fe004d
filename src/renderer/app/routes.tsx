import { Navigate, type RouteObject } from 'react-router-dom';
import { ErrorBoundary } from '#renderer/components/error-boundary.tsx';
import { AssistantPage } from '#renderer/features/assistant/assistant-page.tsx';
import { PersonaPicker } from '#renderer/features/assistant/persona-picker.tsx';
import { LoginPage } from '#renderer/features/auth/login-page.tsx';
import { RestoreOptions } from '#renderer/features/backups/restore-options.tsx';
import { ImportPanel } from '#renderer/features/imports/import-panel.tsx';
import { AgreementStep } from '#renderer/features/onboarding/agreement-step.tsx';
import { AssistantStep } from '#renderer/features/onboarding/assistant-step.tsx';
import { DevicesStep } from '#renderer/features/onboarding/devices-step.tsx';
import { OnboardingLayout, RequireOnboarded } from '#renderer/features/onboarding/guards.tsx';
import { ProfileStep } from '#renderer/features/onboarding/profile-step.tsx';
import { EditProfilePage } from '#renderer/features/profile/edit-profile-page.tsx';
import { ProfilePage } from '#renderer/features/profile/profile-page.tsx';
import { SetupForm } from '#renderer/features/profile/setup-form.tsx';
import { TermsPage } from '#renderer/features/terms/terms-page.tsx';
import { TermsText } from '#renderer/features/terms/terms-text.tsx';
import { SettingsPage } from '#renderer/features/settings/settings-page.tsx';
import { SpeechTestPage } from '#renderer/features/speech/speech-test-page.tsx';
import { ServiceConnections } from '#renderer/features/wearables/service-connections.tsx';
import { WearablesPage } from '#renderer/features/wearables/wearables-page.tsx';
import { ChatPageSlot } from './chat-slots.tsx';
import { ContentPane } from './content-pane.tsx';
import { standaloneRoutes, workspaceRoutes } from './content-routes.tsx';
import { RequireSignedIn, RequireSignedOut } from './guards.tsx';
import { NotFound } from './not-found.tsx';
import { RootLayout } from './root-layout.tsx';
import { WorkspaceLayout } from './workspace-layout.tsx';

const onboarding: RouteObject = {
  path: '/onboarding',
  element: <OnboardingLayout />,
  children: [
    { path: 'agreement', element: <AgreementStep /> },
    { path: 'assistant', element: <AssistantStep Picker={PersonaPicker} /> },
    {
      path: 'devices',
      element: <DevicesStep connections={<ServiceConnections FileImport={ImportPanel} />} />,
    },
    { path: 'profile', element: <ProfileStep Form={SetupForm} /> },
  ],
};

const workspace: RouteObject = {
  path: '/main',
  element: <WorkspaceLayout />,
  children: [
    ...workspaceRoutes,
    { path: 'assistant', element: <AssistantPage /> },
    { path: 'profile', element: <ProfilePage /> },
    { path: 'profile/edit', element: <EditProfilePage /> },
    { path: 'wearables', element: <WearablesPage FileImport={ImportPanel} /> },
    { path: 'settings', element: <SettingsPage /> },
    { path: '*', element: <NotFound /> },
  ],
};

const standalone: RouteObject = {
  element: <ContentPane />,
  children: [
    ...standaloneRoutes,
    { path: '/profile', element: <ProfilePage /> },
    { path: '/my-assistant', element: <AssistantPage /> },
    { path: '/chat', element: <ChatPageSlot /> },
  ],
};

export const routes: RouteObject[] = [
  {
    element: (
      <ErrorBoundary>
        <RootLayout />
      </ErrorBoundary>
    ),
    children: [
      { path: '/', element: <Navigate to="/main" replace /> },
      { element: <ContentPane />, children: [{ path: '/terms', element: <TermsPage /> }] },
      {
        element: <RequireSignedOut />,
        children: [
          { path: '/login', element: <LoginPage terms={<TermsText />} restore={<RestoreOptions />} /> },
        ],
      },
      {
        element: <RequireSignedIn />,
        children: [
          { element: <RequireOnboarded />, children: [workspace, standalone] },
          {
            element: <ContentPane />,
            children: [
              onboarding,
              { path: '/test-tts', element: <SpeechTestPage /> },
              { path: '*', element: <NotFound /> },
            ],
          },
        ],
      },
    ],
  },
];
