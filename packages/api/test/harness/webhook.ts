import { fold } from '@council/engine';
import { Team } from './team';

/** A new workspace with a token, and whoever calls its webhook. */
export async function webhookOf({ admin }, councilId = 'expert-panel') {
  const { id: workspaceId } = await admin.api.workspaces.create.mutate({ name: 'Inbox' });
  const { token } = await admin.api.webhook.issueToken.mutate({ workspaceId, councilId });
  return new Caller(new Team(admin, workspaceId), token);
}

class Caller {
  constructor(team, token) {
    Object.assign(this, { team, token, workspaceId: team.workspaceId });
  }

  /** An object goes as JSON. Text and bytes go with no type, unless one is given. */
  async post(body, { query = '', method = 'POST', ...headers } = {}) {
    const isJson = body?.constructor === Object;
    const response = await fetch(`${this.team.server.address}/trigger/webhook${query}`, {
      method,
      body: body && Buffer.from(isJson ? JSON.stringify(body) : body),
      headers: {
        authorization: `Bearer ${this.token}`,
        ...(isJson && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
    return { status: response.status, headers: response.headers, ...(await response.json()) };
  }

  async state(sessionId) {
    const { log } = await this.team.admin.api.sessions.record.query({ sessionId });
    return fold(sessionId, log.events);
  }

  async sessions() {
    const { workspaceId } = this;
    return (await this.team.admin.api.sessions.list.query({ workspaceId })).sessions;
  }

  /** The ledger's words, after those on the workspace and its first token. */
  async entries() {
    return (await this.team.ledger()).words.slice(2);
  }
}
