import { createSite, discover, type Config } from '@council/api/operator';
import { about, type Finding } from './finding';

const { ok, fault } = about('Single sign-on');

/** Only a sign-on shows whether the provider takes the client's id and secret. */
export async function checkSignOn(config: Config): Promise<Finding[]> {
  if (!config.signOn) return [];
  const redirect = createSite(config, config.port).link('/api/auth/callback/oidc');
  const finding = await discover(config.signOn).then(
    ({ issuer }) => ok(`${issuer} answers. It must allow the redirect URI ${redirect}`),
    ({ message }: Error) =>
      fault(`${message}.`, 'Check COUNCIL_OIDC_ISSUER, and that this machine can reach it.'),
  );
  return [finding];
}
