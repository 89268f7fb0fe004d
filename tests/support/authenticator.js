import { TOTP } from 'otpauth';

/** What an authenticator app shows. A code works once, so a second one in a test is from a step ahead. */
export const codeFor = (secret, stepsAhead = 0) =>
  new TOTP({ secret }).generate({ timestamp: Date.now() + stepsAhead * 30_000 });

/** Enrolls and verifies a factor, which leaves the client at aal2. */
export async function addAuthenticator({ auth }, friendlyName = 'Phone') {
  const { data } = await auth.mfa.enroll({ factorType: 'totp', friendlyName });
  const factor = { factorId: data.id, secret: data.totp.secret, usedCode: codeFor(data.totp.secret) };
  const { error } = await auth.mfa.challengeAndVerify({ factorId: data.id, code: factor.usedCode });
  if (error) throw error;
  return factor;
}
