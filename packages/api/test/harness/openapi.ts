import Ajv from 'ajv/dist/2020';
import addFormats from 'ajv-formats';
import { expect } from 'vitest';

const JSON_TYPE = 'application/json';
const DOCUMENT = '/openapi.json';

let loading;

async function load({ address }) {
  const document = await (await fetch(`${address}/api/v1${DOCUMENT}`)).json();
  const ajv = addFormats(new Ajv({ strict: false, validateSchema: false }));
  return { paths: document.paths, ajv: ajv.addSchema(document, 'api') };
}

/** The document that the server gives out. It is the same on each, so a worker reads it once. */
export const documentOf = (server) => (loading ??= load(server));

const fits = (template, path) =>
  new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]+')}$`).test(path);

/** Holds a reply, and a body that was accepted, to the document. */
export function expectAsDocumented({ paths, ajv }, { method = 'GET', ...request }, reply) {
  const [path] = request.path.split('?');
  if (path === DOCUMENT) return;

  function expectValid(value, ...place) {
    const pointer = place.map((key) => encodeURIComponent(key.replaceAll('/', '~1'))).join('/');
    const validate = ajv.getSchema(`api#/${pointer}`);
    expect(validate(value) ? [] : validate.errors, `${method} ${path}`).toEqual([]);
  }

  if (reply.status !== 200) return expectValid(reply.body, 'components', 'schemas', 'Error');
  const [template, verb] = [
    Object.keys(paths).find((one) => fits(one, path)),
    method.toLowerCase(),
  ];
  const [type] = reply.headers.get('content-type').split(';');
  const { content } = paths[template][verb].responses[200];
  expect(Object.keys(content)).toContain(type);

  const operation = ['paths', template, verb];
  if (content[type].schema) {
    expectValid(reply.body, ...operation, 'responses', '200', 'content', type, 'schema');
  }
  if (request.body) {
    const sent = JSON.parse(request.body.trim());
    expectValid(sent, ...operation, 'requestBody', 'content', JSON_TYPE, 'schema');
  }
}
