import { randomUUID } from 'node:crypto';
import { expect, type APIRequestContext } from '@playwright/test';

export const PASSWORD = 'a long enough password';

/** Sets the scene through the API, so that a test spends its clicks on what it is about. */
export async function mutate(request: APIRequestContext, route: string, input: object) {
  const response = await request.post(`/api/trpc/${route}`, { data: input });
  expect(response.ok(), await response.text()).toBe(true);
  return (await response.json()).result.data;
}

export async function query(request: APIRequestContext, route: string, input: object) {
  const params = { input: JSON.stringify(input) };
  const response = await request.get(`/api/trpc/${route}`, { params });
  expect(response.ok(), await response.text()).toBe(true);
  return (await response.json()).result.data;
}

export function command(request: APIRequestContext, sessionId: string, given: object) {
  return mutate(request, 'sessions.command', { sessionId, id: randomUUID(), command: given });
}

export async function signIn(request: APIRequestContext, email: string) {
  const { csrfToken } = await (await request.get('/api/auth/csrf')).json();
  const response = await request.post('/api/auth/callback/password', {
    form: { csrfToken, email, password: PASSWORD, json: 'true' },
  });
  expect(response.ok(), await response.text()).toBe(true);
}
