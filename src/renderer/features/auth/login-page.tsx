import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/components/button.tsx';
import { Checkbox } from '#renderer/components/checkbox.tsx';
import { Form } from '#renderer/components/form.tsx';
import { Modal, ModalActions } from '#renderer/components/modal.tsx';
import { Notice } from '#renderer/components/notice.tsx';
import { TextField } from '#renderer/components/text-field.tsx';
import { hale } from '#renderer/lib/hale.ts';
import { useFields } from '#renderer/lib/use-fields.ts';
import { MIN_PASSWORD_LENGTH } from '#shared/auth.ts';
import { KeychainNotice } from './keychain-notice.tsx';
import styles from './login-page.module.css';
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
  const [isPasswordShown, setPasswordShown] = useState(false);
  const isSignUp = mode === 'signUp';
  const otherMode = isSignUp ? 'signIn' : 'signUp';

  const fields = useFields(
    { email: '', password: '', acceptsTerms: false },
    ({ email, password, acceptsTerms }) => ({
      email: !email.trim() && 'Email is required',
      password: password
        ? isSignUp &&
          password.length < MIN_PASSWORD_LENGTH &&
          `Password must be at least ${MIN_PASSWORD_LENGTH} characters`
        : 'Password is required',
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

  const { value: acceptsTerms, ...termsField } = fields.bind('acceptsTerms');
  return (
    <WelcomeLayout title={WORDING[mode].title} lead={WORDING[mode].lead}>
      <KeychainNotice />
      <Form onSubmit={submit} className={styles.form}>
        <TextField
          label="Email"
          type="email"
          autoComplete="username"
          autoFocus
          isRequired
          {...fields.bind('email')}
        />
        <div className={styles.password}>
          <TextField
            label="Password"
            type={isPasswordShown ? 'text' : 'password'}
            autoComplete={isSignUp ? 'new-password' : 'current-password'}
            spellCheck="false"
            description={isSignUp && `At least ${MIN_PASSWORD_LENGTH} characters. Try a few unrelated words.`}
            isRequired
            {...fields.bind('password')}
          />
          <Button
            variant="ghost"
            size="small"
            className={styles.reveal}
            onPress={() => setPasswordShown(!isPasswordShown)}
          >
            {isPasswordShown ? 'Hide password' : 'Show password'}
          </Button>
        </div>
        {isSignUp && (
          <>
            <Notice kind="warning" title="Keep this password somewhere safe">
              Your data is encrypted with it, and nobody else can reset it.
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
      </Form>
      <div className={styles.footer}>
        <p>
          {WORDING[mode].question}{' '}
          <Button variant="ghost" className={styles.link} isDisabled={login.isPending} onPress={switchMode}>
            {WORDING[otherMode].submit}
          </Button>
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
      <Button variant="ghost" className={styles.link} onPress={() => setOpen(true)}>
        Read the terms
      </Button>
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
