import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/components/button.tsx';
import { Checkbox } from '#renderer/components/checkbox.tsx';
import { Form } from '#renderer/components/form.tsx';
import { Modal, ModalActions } from '#renderer/components/modal.tsx';
import { Notice } from '#renderer/components/notice.tsx';
import { PasswordField, passwordError } from '#renderer/components/password-field.tsx';
import { hale } from '#renderer/lib/hale.ts';
import { useServer } from '#renderer/lib/server.ts';
import { useFields } from '#renderer/lib/use-fields.ts';
import styles from './auth.module.css';
import { EmailField, emailError } from './email-field.tsx';
import { CheckEmailPage, RecoveryEmailPage } from './email-pages.tsx';
import { KeychainNotice } from './keychain-notice.tsx';
import { LinkButton } from './link-button.tsx';
import { RecoveryKeyPage } from './recovery-key-page.tsx';
import { ServerChoice } from './server-choice.tsx';
import { SocialSignIn } from './social-sign-in.tsx';
import { WelcomeLayout } from './welcome-layout.tsx';

const WORDING = {
  signIn: {
    title: 'Welcome to Hale',
    lead: 'Sign in to pick up where you left off.',
    submit: 'Sign In',
    question: 'New to Hale?',
  },
  signUp: {
    title: 'Create your account',
    lead: 'Then four short steps make Hale yours.',
    submit: 'Sign Up',
    question: 'Already have an account?',
  },
};

const UNCONFIRMED = /not confirmed/i;

export function LoginPage({ terms, restore }: { terms: ReactNode; restore: ReactNode }) {
  const [mode, setMode] = useState<keyof typeof WORDING>('signIn');
  const [detour, setDetour] = useState<'forgot' | 'confirm'>();
  const server = useServer();
  const isSignUp = mode === 'signUp';
  const otherMode = isSignUp ? 'signIn' : 'signUp';

  const fields = useFields(
    { email: '', password: '', acceptsTerms: false },
    ({ email, password, acceptsTerms }) => ({
      email: emailError(email),
      password: passwordError(password, { isNew: isSignUp }),
      acceptsTerms: isSignUp && !acceptsTerms && 'You must accept the terms and conditions.',
    }),
  );

  // The route's guard moves on once main announces the session.
  const login = useMutation({
    mutationFn: async () => {
      const credentials = { email: fields.values.email, password: fields.values.password };
      if (!isSignUp) await hale.auth.signIn(credentials);
      else if ((await hale.auth.signUp(credentials)).needsConfirmation) setDetour('confirm');
    },
  });

  function submit() {
    login.reset();
    if (fields.validate()) login.mutate();
  }

  function switchMode() {
    setMode(otherMode);
    fields.clearErrors();
    login.reset();
  }

  function backToSignIn() {
    setDetour(undefined);
    setMode('signIn');
    login.reset();
  }

  const away = { email: fields.values.email.trim(), onBack: backToSignIn };
  if (detour === 'confirm') return <CheckEmailPage purpose="signup" {...away} />;
  if (detour === 'forgot') return server ? <RecoveryEmailPage {...away} /> : <RecoveryKeyPage {...away} />;

  const { value: acceptsTerms, ...termsField } = fields.bind('acceptsTerms');
  return (
    <WelcomeLayout title={WORDING[mode].title} lead={WORDING[mode].lead}>
      <KeychainNotice />
      <Form onSubmit={submit} className={styles.form}>
        <EmailField autoFocus {...fields.bind('email')} />
        <PasswordField label="Password" isNew={isSignUp} {...fields.bind('password')} />
        {isSignUp && (
          <>
            {server ? (
              <Notice>Whoever runs {server.host} can read the data that you keep there.</Notice>
            ) : (
              <Notice kind="warning" title="Keep this password somewhere safe">
                Your data is encrypted with it, and nobody else can reset it. Once you are in, save a recovery
                key.
              </Notice>
            )}
            <Checkbox isSelected={acceptsTerms} {...termsField}>
              I accept the terms and conditions
            </Checkbox>
          </>
        )}
        {login.error && (
          <Notice
            kind="error"
            action={
              UNCONFIRMED.test(login.error.message) && (
                <LinkButton onPress={() => setDetour('confirm')}>Confirm it now</LinkButton>
              )
            }
          >
            {login.error.message}
          </Notice>
        )}
        <Button type="submit" variant="primary" isPending={login.isPending}>
          {WORDING[mode].submit}
        </Button>
        {!isSignUp && (
          <LinkButton className={styles.forgot} onPress={() => setDetour('forgot')}>
            Forgot password?
          </LinkButton>
        )}
      </Form>
      {restore}
      {server && <SocialSignIn host={server.host} />}
      <div className={styles.footer}>
        <p>
          {WORDING[mode].question}{' '}
          <LinkButton isDisabled={login.isPending} onPress={switchMode}>
            {WORDING[otherMode].submit}
          </LinkButton>
        </p>
        {isSignUp ? (
          <TermsButton terms={terms} />
        ) : (
          <Link to="/terms" className={styles.link}>
            Terms and Conditions
          </Link>
        )}
      </div>
      <ServerChoice />
    </WelcomeLayout>
  );
}

/** Shows the terms over the form, so that reading them does not lose what was typed. */
function TermsButton({ terms }: { terms: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <LinkButton onPress={() => setOpen(true)}>Read the terms</LinkButton>
      {isOpen && (
        <Modal title="Terms and Conditions" size="large" onClose={close}>
          <div className={styles.terms} tabIndex={0} role="document">
            {terms}
          </div>
          <ModalActions>
            <Button onPress={close}>Close</Button>
          </ModalActions>
        </Modal>
      )}
    </>
  );
}
