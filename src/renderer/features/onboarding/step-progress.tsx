import { Check } from 'lucide-react';
import { Link } from 'react-router-dom';
import { ONBOARDING_STEPS, type OnboardingStatus, type OnboardingStep } from '#shared/onboarding.ts';
import styles from './onboarding.module.css';
import { isReachable, stepPath } from './steps.ts';

const LABELS: Record<OnboardingStep, string> = {
  agreement: 'Agreement',
  assistant: 'Assistant',
  devices: 'Devices',
  profile: 'Profile',
};

export function StepProgress({ current, status }: { current: OnboardingStep; status: OnboardingStatus }) {
  return (
    <nav aria-label={`Setup, step ${ONBOARDING_STEPS.indexOf(current) + 1} of ${ONBOARDING_STEPS.length}`}>
      <ol className={styles.steps}>
        {ONBOARDING_STEPS.map((step) => (
          <li key={step}>
            {isReachable(step, status) ? (
              <Link to={stepPath(step)} aria-current={step === current ? 'step' : undefined}>
                {LABELS[step]}
                {status.completedSteps.includes(step) && (
                  <Check role="img" aria-hidden={false} aria-label="done" />
                )}
              </Link>
            ) : (
              <span>{LABELS[step]}</span>
            )}
          </li>
        ))}
      </ol>
    </nav>
  );
}
