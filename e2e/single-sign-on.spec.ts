import { startIdentityProvider } from '../packages/api/test/harness/identity-provider';
import { mutate, PASSWORD, signIn } from './support/api';
import { expect, test } from './support/fixtures';
import { look } from './support/look';
import type { Person } from './support/person';
import { startCouncil } from './support/server';

const BUTTON = 'Sign in with Example ID';

async function signOn(person: Person, subject: string) {
  await person.button(BUTTON).click();
  await person.field('Subject').fill(subject);
  await person.button('Continue').click();
}

test('people sign on by an invitation and as newcomers, and are told why not @thorough', async ({
  browse,
}) => {
  const provider = await startIdentityProvider();
  const server = await startCouncil({ env: { ...provider.env, COUNCIL_URL: '' } });
  provider.register(server.url);
  for (const [name, email] of [
    ['Omar', 'omar@example.com'],
    ['Priya', 'priya@example.com'],
    ['Priya at home', 'priya@example.org'],
  ]) {
    provider.people.set(name, { userinfo: { name, email, email_verified: true } });
  }
  const visit = () => browse({ baseURL: server.url });

  try {
    const maya = await visit();
    const { request } = maya.page;
    const { workspaceId } = await mutate(request, 'accounts.setUp', {
      token: server.setupLink.split('/').at(-1),
      name: 'Maya',
      email: 'maya@example.com',
      password: PASSWORD,
      workspaceName: 'Logbook',
    });
    await signIn(request, 'maya@example.com');
    const people = `/w/${workspaceId}/settings/people`;

    const omar = await visit();
    const invited = { workspaceId, email: 'omar@example.com', role: 'member' };
    await omar.page.goto((await mutate(request, 'invitations.create', invited)).link);
    await expect(omar.button('Create account')).toBeVisible();
    await look(omar, 'sign-on-invitation');
    await signOn(omar, 'Omar');
    await expect(omar.button('Workspace: Logbook')).toBeVisible();

    const priya = await visit();
    await priya.page.goto(people);
    await expect(priya.button(BUTTON)).toBeVisible();
    await look(priya, 'sign-on');
    await signOn(priya, 'Nobody');
    await expect(priya.alert).toContainText('cancelled, or your provider did not allow it');
    await signOn(priya, 'Priya at home');
    await expect(priya.alert).toContainText('not in a domain that may sign in here');
    await look(priya, 'sign-on-refused');
    // The provider remembers her, but is told to ask again.
    await signOn(priya, 'Priya');
    await expect(priya.alert).toContainText('No workspace has invited your email yet');

    await maya.page.goto(people);
    const saved = maya.page.waitForResponse(/setNewcomerRole/);
    await maya.field('Newcomers').selectOption('Join as viewers');
    await saved;
    await look(maya, 'sign-on-newcomers');
    await signOn(priya, 'Priya');
    await expect(priya.page).toHaveURL(people);
    await expect(priya.page.getByRole('listitem').filter({ hasText: 'Priya (you)' })).toContainText(
      'Viewer',
    );
  } finally {
    await server.remove();
    await provider.stop();
  }
});
