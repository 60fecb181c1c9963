import { anyJson, attempt, damaged, reaching, textOf } from '@council/testing/properties';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readProfile } from '../src/accounts/sign-on/profile';
import { SignOnRefused } from '../src/accounts/sign-on/refusals';

const SETTINGS = { domains: ['work.test'], assumeVerified: false };

test('whatever a sign-on provider claims, only a verified address in the domain gets in', () => {
  const email = textOf(['a', '@', 'work.test', '@WORK.test', '@wor\u212a.test', '.', ' '], 3);
  const sound = fc.constant({ email: 'ana@work.test', email_verified: true, name: 'Ana' });
  const claims = fc.oneof(
    fc.constant({}),
    damaged(sound, anyJson),
    fc.record({ email: email.map((rest) => `a${rest}`), email_verified: fc.boolean() }),
  );
  return reaching(['let in', 'refused'], fc.tuple(claims, claims), async ([token, userinfo]) => {
    const { value, refusal } = await attempt(
      () => readProfile(SETTINGS, { idToken: { ...token, iss: 'i', sub: 's' }, userinfo }),
      (error) => error instanceof SignOnRefused,
    );
    if (refusal) return 'refused';
    const vouched = [token, userinfo].filter((said) => said.email_verified === true);
    expect(vouched.map((said) => String(said.email).trim().toLowerCase())).toContain(value.email);
    expect(value.email).toMatch(/^[^@]+@work\.test$/);
    expect(value.name).not.toBe('');
    return 'let in';
  });
});
