import { useMutation } from '@tanstack/react-query';
import { Button } from '#renderer/components/button.tsx';
import { FactorChallenge } from '#renderer/components/factor-challenge.tsx';
import { Form } from '#renderer/components/form.tsx';
import { Modal, ModalActions } from '#renderer/components/modal.tsx';
import { SaveActions } from '#renderer/components/save-actions.tsx';
import { TextField } from '#renderer/components/text-field.tsx';
import { hale } from '#renderer/lib/hale.ts';
import { useFields } from '#renderer/lib/use-fields.ts';
import { type Factor, FactorName, PhoneNumber, type TotpSetup } from '#shared/security.ts';
import { problemWith } from '#shared/validation.ts';
import styles from './security.module.css';

const WORDING = {
  totp: { title: 'Add an authenticator app', name: 'My authenticator' },
  phone: { title: 'Add a phone number', name: 'My phone' },
};

interface EnrollModalProps {
  type: Factor['type'];
  onAdded: () => void;
  onClose: () => void;
}

/** Names a new factor, then proves it with a first code. */
export function EnrollModal({ type, onAdded, onClose }: EnrollModalProps) {
  const isPhone = type === 'phone';
  const fields = useFields({ name: WORDING[type].name, phone: '' }, ({ name, phone }) => ({
    name: problemWith(FactorName, name),
    phone: isPhone && problemWith(PhoneNumber, phone),
  }));
  const { name, phone } = fields.values;
  const enroll = useMutation({
    mutationFn: (): Promise<{ id: string } | TotpSetup> =>
      isPhone ? hale.security.enrollPhone({ name, phone }) : hale.security.enrollTotp({ name }),
    gcTime: 0,
  });

  return (
    <Modal title={WORDING[type].title} onClose={onClose}>
      {enroll.data ? (
        <>
          {'secret' in enroll.data && <TotpSecret {...enroll.data} />}
          <FactorChallenge
            factor={{ id: enroll.data.id, type, name, phoneEnding: phone.replace(/\D/g, '').slice(-4) }}
            isSent={isPhone}
            onVerified={onAdded}
            onCancel={onClose}
          />
        </>
      ) : (
        <Form onSubmit={() => fields.validate() && enroll.mutate()}>
          {isPhone && (
            <TextField
              label="Phone number"
              type="tel"
              placeholder="+1 555 123 4567"
              autoFocus
              isRequired
              {...fields.bind('phone')}
            />
          )}
          <TextField
            label="Name"
            description="To tell it apart from any others."
            autoFocus={!isPhone}
            isRequired
            {...fields.bind('name')}
          />
          <SaveActions save={enroll} failure="It could not be added" label="Continue" onCancel={onClose} />
        </Form>
      )}
    </Modal>
  );
}

function TotpSecret({ qrCode, secret }: TotpSetup) {
  return (
    <div className={styles.scan}>
      <img src={qrCode} alt="QR code to scan with your authenticator app" />
      <div>
        <p>Scan this with your authenticator app, or type this secret into it:</p>
        <code>{secret.replace(/.{4}(?=.)/g, '$& ')}</code>
      </div>
    </div>
  );
}

export function NoSmsModal({ onUseApp, onClose }: { onUseApp: () => void; onClose: () => void }) {
  return (
    <Modal title="Text messages need a server" onClose={onClose}>
      <p>
        Hale on this computer has no SMS sender. An authenticator app does the same job, and works without a
        signal.
      </p>
      <ModalActions>
        <Button onPress={onClose}>Cancel</Button>
        <Button variant="primary" autoFocus onPress={onUseApp}>
          Use an authenticator app
        </Button>
      </ModalActions>
    </Modal>
  );
}
