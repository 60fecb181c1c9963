import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { onTestFinished, vi } from 'vitest';
import { documentOf, expectAsDocumented } from './openapi';

export const EVERY_SCOPE = ['read', 'convene', 'participate'];

/** A script or an assistant, which has an API token and no cookie. */
export class Program {
  /** Every response body that it was sent, as text. */
  received = [];

  constructor(server, token, id) {
    Object.assign(this, { server, token, id });
  }

  static async of(owner, { workspaceId }, fields = {}) {
    const { token, id } = await owner.api.apiTokens.create.mutate({
      workspaceId,
      name: 'Script',
      scopes: EVERY_SCOPE,
      validDays: null,
      ...fields,
    });
    return new Program(owner.server, token, id);
  }

  get headers() {
    return this.token ? { authorization: `Bearer ${this.token}` } : {};
  }

  async fetch(path, { headers, ...request } = {}) {
    const document = await documentOf(this.server);
    const response = await fetch(`${this.server.address}/api/v1${path}`, {
      ...request,
      headers: { ...this.headers, ...headers },
    });
    const text = await response.text();
    this.received.push(text);
    const isJson = response.headers.get('content-type').includes('json');
    const reply = {
      status: response.status,
      headers: response.headers,
      body: isJson ? JSON.parse(text) : text,
    };
    expectAsDocumented(document, { path, ...request }, reply);
    return reply;
  }

  /** These two give the body, which for an error has its `id`. */
  async get(path, query = {}) {
    return (await this.fetch(`${path}?${new URLSearchParams(query)}`)).body;
  }

  async post(path, fields = {}, key) {
    const headers = key && { 'idempotency-key': key };
    return (await this.fetch(path, { method: 'POST', body: JSON.stringify(fields), headers })).body;
  }

  /** Resolves once the server has begun on its first request. */
  firstUse({ admin, workspaceId }) {
    const isUsed = async () => {
      const { tokens } = await admin.api.apiTokens.list.query({ workspaceId });
      return tokens.find(({ id }) => id === this.id).lastUsedAt;
    };
    return vi.waitUntil(isUsed, { timeout: 50_000 });
  }

  /** The official MCP client. Its `call` gives a tool's data, its error, or else its text. */
  async connect(options) {
    const client = new Client({ name: 'test', version: '1' }, options);
    const url = new URL('/api/mcp', this.server.address);
    onTestFinished(() => client.close());
    await client.connect(
      new StreamableHTTPClientTransport(url, { requestInit: { headers: this.headers } }),
    );
    const call = async (name, given) => {
      const result = await client.callTool({ name, arguments: given });
      this.received.push(JSON.stringify(result));
      const texts = result.content.map(({ text }) => text);
      return result.structuredContent ?? (result.isError ? JSON.parse(texts[0]) : texts);
    };
    return Object.assign(client, { call });
  }
}
