import { defaultJson } from '@council/testing';
import { CouncilBuilder, type ModelRequest } from '../src';

/** A program's own model, which gives the plainest reply that fits, with `fields` over it. */
export function modelCalled(name: string, fields: (request: ModelRequest) => object = () => ({})) {
  const requests: ModelRequest[] = [];
  function reply(request: ModelRequest) {
    requests.push(request);
    return JSON.stringify({ ...defaultJson({ ...request, model: name }), ...fields(request) });
  }
  return { name, reply, requests };
}

export const seating = (seats: Record<string, object>) =>
  Object.entries(seats).reduce(
    (builder, [name, holder]) => builder.seat({ name, charter: name, ...holder }),
    new CouncilBuilder(),
  );

/** With no variables, so that no real key is within reach. */
export const convened = (builder: CouncilBuilder, options = {}) =>
  builder.build().convene('Launch?', { options: ['March', 'Q3'], env: {}, ...options });

export const speakers = ({ transcript }) =>
  transcript.map(({ round, speaker }) => `${round} ${speaker}`);

export const never = () => new Promise<never>(() => {});
