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
import { useFields } from '#renderer/lib/use-fields.ts';
import styles from './auth.module.css';
import { EmailField, emailError } from './email-field.tsx';
import { KeychainNotice } from './keychain-notice.tsx';
import { LinkButton } from './link-button.tsx';
import { RecoveryKeyPage } from './recovery-key-page.tsx';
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

export function LoginPage({ terms }: { terms: ReactNode }) {
  const [mode, setMode] = useState<keyof typeof WORDING>('signIn');
  const [hasForgotten, setForgotten] = useState(false);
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
      if (isSignUp) return hale.auth.signUp(credentials);
      await hale.auth.signIn(credentials);
      return { needsConfirmation: false };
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

  if (hasForgotten) return <RecoveryKeyPage email={fields.values.email} onBack={() => setForgotten(false)} />;

  const { value: acceptsTerms, ...termsField } = fields.bind('acceptsTerms');
  return (
    <WelcomeLayout title={WORDING[mode].title} lead={WORDING[mode].lead}>
      <KeychainNotice />
      <Form onSubmit={submit} className={styles.form}>
        <EmailField autoFocus {...fields.bind('email')} />
        <PasswordField label="Password" isNew={isSignUp} {...fields.bind('password')} />
        {isSignUp && (
          <>
            <Notice kind="warning" title="Keep this password somewhere safe">
              Your data is encrypted with it, and nobody else can reset it. Once you are in, save a recovery key.
            </Notice>
            <Checkbox isSelected={acceptsTerms} {...termsField}>
              I accept the terms and conditions
            </Checkbox>
          </>
        )}
        {login.error && <Notice kind="error">{login.error.message}</Notice>}
        {login.data?.needsConfirmation && (
          <Notice kind="success">Please check your email to confirm your account.</Notice>
        )}
        <Button type="submit" variant="primary" isPending={login.isPending}>
          {WORDING[mode].submit}
        </Button>
        {!isSignUp && (
          <LinkButton className={styles.forgot} onPress={() => setForgotten(true)}>
            Forgot password?
          </LinkButton>
        )}
      </Form>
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
    </WelcomeLayout>
  );
}

/** Shows the terms over the form, so that reading them does not lose what was typed. */
function TermsButton({ terms }: { terms: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <LinkButton onPress={() => setOpen(true)}>
        Read the terms
      </LinkButton>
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
