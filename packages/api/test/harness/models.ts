import { defaultJson, startMockProvider } from '@council/testing';
import { afterAll, afterEach } from 'vitest';

/** All four providers on loopback, for a whole test file. A lobby's checks pass, whatever the script. */
export async function sharedMock() {
  const mock = await startMockProvider();
  afterEach(mock.reset);
  afterAll(mock.close);
  const reply = (script) =>
    mock.reply((request) =>
      'ready' in (request.schema?.properties ?? {}) ? undefined : script(request),
    );
  return { ...mock, reply, replyToChecksToo: mock.reply };
}

/** The plainest valid reply, with these fields. */
export const saying = (request, fields, pacing) => ({
  json: { ...defaultJson(request), ...fields },
  ...pacing,
});

/** Long enough that the first half of a reply ends in the middle of it. */
export const LONG_SPEECH = `${'The margin holds. '.repeat(20)}So we launch.`;
