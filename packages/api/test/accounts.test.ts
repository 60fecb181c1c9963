import { createSigner } from '@council/engine';
import { describe, expect, test } from 'vitest';
import { createLedger, resetPassword } from '../src';
import {
  FIRST_ADMIN,
  newEmail,
  ownServer,
  PASSWORD,
  refusal,
  setUp,
  sharedServer,
  tokenOf,
  Visitor,
} from './harness';

const server = await sharedServer();
const team = await setUp(server);
const WRONG = 'The email or password is wrong.';

test('the set-up link is replaced by a restart, makes one admin of two who race, then is gone', async () => {
  const fresh = await (await ownServer()).start();
  const visitor = new Visitor(fresh);
  const { accounts } = visitor.api;
  expect(await accounts.me.query()).toEqual({ person: null, isSetUp: false });

  const replaced = tokenOf(fresh.running.setupLink);
  const token = tokenOf((await fresh.restart()).running.setupLink);
  const usedUp = /^link-expired: This set-up link has been used or replaced/;
  expect(await refusal(accounts.setUp.mutate({ ...FIRST_ADMIN, token: replaced }))).toMatch(usedUp);
  expect(await refusal(accounts.setUp.mutate({ ...FIRST_ADMIN, token, password: 'short' }))).toBe(
    'bad-input: password: must have at least 10 characters',
  );
  expect(await accounts.checkSetupLink.query({ token })).toEqual({ usable: true });

  const emails = [newEmail(), newEmail()];
  const race = await Promise.allSettled(
    emails.map((email) => accounts.setUp.mutate({ ...FIRST_ADMIN, token, email })),
  );
  const winner = race.findIndex(({ status }) => status === 'fulfilled');
  expect(race[1 - winner].reason.data.id).toBe('link-expired');
  expect(await refusal(accounts.checkSetupLink.query({ token }))).toMatch(usedUp);
  expect(await refusal(visitor.signIn(emails[1 - winner], PASSWORD))).toBe(WRONG);
  await visitor.signIn(emails[winner], PASSWORD);

  expect((await fresh.restart()).running.setupLink).toBeUndefined();
  expect((await visitor.me()).workspaces).toMatchObject([{ name: 'Head office', role: 'admin' }]);
});

describe('signing in', () => {
  test('takes an email as people type it, and sets a cookie that scripts cannot read', async () => {
    const visitor = await new Visitor(server).signIn(' Founder@Example.com ', PASSWORD);
    expect(await visitor.me()).toMatchObject({ name: 'Founder', email: 'founder@example.com' });
    expect(visitor.cookies.get('next-auth.session-token')).toMatchObject({
      httpOnly: true,
      sameSite: 'lax',
    });
  });

  test('takes a password however the keyboard composed its accents', async () => {
    const { email, token } = await team.invite('member');
    const visitor = new Visitor(server);
    const account = { name: 'Member', password: 'crème brûlée'.normalize('NFD') };
    await visitor.api.invitations.accept.mutate({ token, account });
    await visitor.signIn(email, account.password.normalize('NFC'));
    expect(await visitor.me()).toMatchObject({ email });
  });

  test('refuses a wrong password and an unknown email in the same words', async () => {
    const visitor = new Visitor(server);
    expect(await refusal(visitor.signIn(FIRST_ADMIN.email, 'not the password'))).toBe(WRONG);
    expect(await refusal(visitor.signIn('nobody@example.com', PASSWORD))).toBe(WRONG);
    expect(await visitor.me()).toBeNull();
  });

  test('is not done by a cookie that was altered', async () => {
    const visitor = await new Visitor(server).signIn(FIRST_ADMIN.email, PASSWORD);
    const cookie = visitor.cookies.get('next-auth.session-token');
    cookie.value = cookie.value.slice(0, -4);
    expect(await visitor.me()).toBeNull();
  });

  test('waits after ten wrong passwords, without locking the owner out elsewhere', async () => {
    const guesser = new Visitor(server);
    const guess = () => refusal(guesser.signIn(FIRST_ADMIN.email, 'a guess'));
    for (let tries = 0; tries < 9; tries++) await guess();
    await guesser.signIn(FIRST_ADMIN.email, PASSWORD);
    for (let tries = 0; tries < 10; tries++) expect(await guess()).toBe(WRONG);

    expect(await refusal(guesser.signIn(FIRST_ADMIN.email, PASSWORD))).toBe(
      'Too many sign-in attempts. Try again in 15 minutes.',
    );
    await new Visitor(server).signIn(FIRST_ADMIN.email, PASSWORD);
  });

  test('waits after one address has tried sixty accounts', async () => {
    const guesser = new Visitor(server);
    for (let tries = 0; tries < 60; tries++) {
      expect(await refusal(guesser.signIn(newEmail(), PASSWORD))).toBe(WRONG);
    }
    expect(await refusal(guesser.signIn(newEmail(), PASSWORD))).toMatch(
      /^Too many sign-in attempts. Try again in \d+ seconds?.$/,
    );
  });
});

test('signing out also stops the rooms that the browser has open', async () => {
  const member = await team.add('member');
  const { sessionId } = await team.convene();
  const tab = await member.enter(sessionId);

  await member.signOut();
  expect(await member.me()).toBeNull();
  expect(await tab.dropped).toBe('io server disconnect');
  expect(await refusal(tab.open())).toBe('signed-out: Sign in to go on.');
});

test('a reset of the password ends that person’s sign-ins, for good, and nobody else’s', async () => {
  const member = await team.add('member', 'Forgetful');
  const password = 'a new one, written down';
  await server.whileStopped(async (prisma) => {
    const ledger = createLedger(prisma, createSigner(server.config.keys.signing));
    const reset = (given) => resetPassword({ prisma, ledger }, { password, ...given });
    expect(await refusal(reset({ email: 'nobody@example.com' }))).toBe(
      'No account has the email nobody@example.com.',
    );
    expect(await refusal(reset({ email: member.email, password: 'short' }))).toBe(
      'password: must have at least 10 characters',
    );
    await reset({ email: ` ${member.email.toUpperCase()}` });
  });

  // next-auth seals a cookie afresh when it is asked for the session.
  await member.fetch('/api/auth/session');
  expect(await member.me()).toBeNull();
  expect(await refusal(member.signIn(member.email, PASSWORD))).toBe(WRONG);
  expect(await (await member.signIn(member.email, password)).me()).toMatchObject({ id: member.id });
  expect((await team.ledger()).words.at(-1)).toBe(
    'The server’s operator reset the password of Forgetful.',
  );
});
