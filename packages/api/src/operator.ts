/** What the operator's commands need of the server, without its routes. */
export { createSite } from './access/site';
export { Email, NewPassword } from './accounts/fields';
export { resetPassword } from './accounts/passwords';
export { discover } from './accounts/sign-on/discovery';
export { createLedger } from './audit/ledger';
export { connectionsOf } from './models/workspace-models';
export { Identity, IDENTITY_PATH } from './server/identity';
export { BadSetting, readConfig, type Config } from './server/config';
