import { HaleError } from '#shared/errors.ts';
import { answerOf } from './auth-errors.ts';
import type { Session } from './session.ts';

/** Enrolls, challenges and removes the second factors of whoever holds the session. */
export class Factors {
  readonly #session: Session;
  /** The latest text sent to each phone, so that its code can be typed in any window. */
  readonly #challenges = new Map<string, string>();

  constructor(session: Session) {
    this.#session = session;
  }

  async enrollTotp(friendlyName: string) {
    await this.#dropUnfinished();
    const { id, totp } = await answerOf(
      this.#mfa.enroll({ factorType: 'totp', friendlyName, issuer: 'Hale' }),
    );
    return { id, qrCode: totp.qr_code, secret: totp.secret };
  }

  async enrollPhone(friendlyName: string, phone: string) {
    await this.#dropUnfinished();
    const { id } = await answerOf(this.#mfa.enroll({ factorType: 'phone', friendlyName, phone }));
    await this.sendCode(id);
    return { id };
  }

  async sendCode(factorId: string) {
    await this.#session.ready();
    const { id } = await answerOf(this.#mfa.challenge({ factorId, channel: 'sms' }));
    this.#challenges.set(factorId, id);
  }

  /** The session that comes back is at the second level, and `Session` hears of it. */
  async verify(factorId: string, code: string) {
    const session = await this.#session.ready();
    const isPhone = session?.user.factors?.some(
      ({ id, factor_type }) => id === factorId && factor_type === 'phone',
    );
    let challengeId = this.#challenges.get(factorId);
    if (isPhone && !challengeId) throw new HaleError('conflict', 'Ask for a text message first.');
    challengeId ??= (await answerOf(this.#mfa.challenge({ factorId }))).id;
    await answerOf(this.#mfa.verify({ factorId, challengeId, code }));
    this.#challenges.delete(factorId);
  }

  async remove(factorId: string) {
    await this.#session.caller();
    await answerOf(this.#mfa.unenroll({ factorId }));
    // Until a refresh, the stored session still lists the factor.
    await this.#session.reopen();
  }

  get #mfa() {
    return this.#session.auth.mfa;
  }

  /** An enrollment that was never verified would hold on to its name. */
  async #dropUnfinished() {
    await this.#session.caller();
    const { all } = await answerOf(this.#mfa.listFactors());
    for (const { id, status } of all)
      if (status !== 'verified') await answerOf(this.#mfa.unenroll({ factorId: id }));
  }
}
