import { checkLedger, describeEntry, detailsOf } from '../../src/audit/view';
import { Visitor } from './visitor';

export const PASSWORD = 'correct horse battery';
export const QUESTION = 'Do we launch usage pricing in March?';
export const FIRST_ADMIN = {
  name: 'Founder',
  email: 'founder@example.com',
  password: PASSWORD,
  workspaceName: 'Head office',
};

export const tokenOf = (link) => link.split('/').at(-1);

let emails = 0;
export const newEmail = () => `person${++emails}@example.com`;

/** Follows the set-up link, and gives the first workspace. */
export async function setUp(server) {
  const admin = new Visitor(server);
  const token = tokenOf(server.running.setupLink);
  const { workspaceId } = await admin.api.accounts.setUp.mutate({ token, ...FIRST_ADMIN });
  await admin.signIn(FIRST_ADMIN.email, PASSWORD);
  return new Team(Object.assign(admin, { id: (await admin.me()).id }), workspaceId);
}

/** A workspace, and the browser of its admin. */
export class Team {
  constructor(admin, workspaceId) {
    Object.assign(this, { admin, workspaceId, server: admin.server });
  }

  /** Another workspace on the same server, with nobody from this one in it. */
  async another() {
    const { id: workspaceId } = await this.admin.api.workspaces.create.mutate({ name: 'Pricing' });
    const admin = await new Team(this.admin, workspaceId).add('admin', 'Admin');
    await admin.api.members.remove.mutate({ workspaceId, personId: this.admin.id });
    return new Team(admin, workspaceId);
  }

  async invite(role, email = newEmail()) {
    const { workspaceId } = this;
    const { link } = await this.admin.api.invitations.create.mutate({ workspaceId, email, role });
    return { email, link, token: tokenOf(link) };
  }

  /** Someone new, invited and signed in. */
  async add(role, name = role) {
    const { email, token } = await this.invite(role);
    const person = new Visitor(this.server);
    await person.api.invitations.accept.mutate({ token, account: { name, password: PASSWORD } });
    await person.signIn(email, PASSWORD);
    return Object.assign(person, { email, id: (await person.me()).id });
  }

  /** The audit ledger as its page reads it, with each entry in words. */
  async ledger() {
    const { admin, workspaceId } = this;
    const read = (after) => admin.api.audit.read.query({ workspaceId, after });
    const checked = await checkLedger(workspaceId, read);
    const words = checked.lines.map(
      ({ entry, actor }) => entry && [describeEntry(entry, actor), ...detailsOf(entry)].join('\n'),
    );
    return { ...checked, words };
  }

  /** A session in its lobby, which the admin moderates. */
  async convene(council = {}) {
    const { admin, workspaceId, server } = this;
    const { sessionId } = await admin.api.sessions.create.mutate({
      workspaceId,
      council: {
        question: QUESTION,
        options: ['Launch', 'Wait'],
        seats: [],
        settings: { maxRounds: 1 },
        meeting: { openings: false },
        ...council,
      },
    });
    const { guestLink } = await admin.api.sessions.access.query({ sessionId });
    const token = tokenOf(guestLink);
    const arrive = (name, how) => new Visitor(server).signInAsGuest(token, name, how);
    /** A guest who is in the room, if need be on the moderator's word. */
    async function admit(name) {
      const guest = await arrive(name);
      const { standing } = await guest.api.guests.read.query({ token });
      if (standing === 'waiting') {
        await admin.command(sessionId, 'person.admit', { personId: (await guest.me()).id });
      }
      return guest;
    }
    return { sessionId, guestLink, token, arrive, admit };
  }

  /** A session under way, with tabs for its moderator and for a guest who both have seats. */
  async sitting(council) {
    const session = await this.convene(council);
    const moderator = await this.admin.enter(session.sessionId);
    const guest = await (await session.admit('Guest')).enter(session.sessionId);
    await moderator.command('seat.take');
    await guest.command('seat.take');
    await moderator.prepared();
    await moderator.command('session.start');
    return { ...session, moderator, guest };
  }

  /** The same, once both have spoken and the vote is open. */
  async voting(council) {
    const sitting = await this.sitting(council);
    const { moderator, guest } = sitting;
    await moderator.until(({ turn }) => turn?.holder.kind === 'person');
    await moderator.say('March suits us.', 'A');
    await guest.say('I would wait.', 'B');
    await moderator.reaches('motion');
    await moderator.command('vote.open', { motion: 'Launch in March.' });
    return sitting;
  }
}
