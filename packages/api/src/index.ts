import { CannotOpenDatabase } from '@council/db';
import { ProviderConfigError } from '@council/providers';
import { BadSetting } from './server/config';

export { resetPassword } from './accounts/passwords';
export type { SignOnRefusal } from './accounts/sign-on/refusals';
export { createLedger } from './audit/ledger';
export { modelsOf } from './models/workspace-models';
export { createLogger } from './operating/logger';
export { logStrayErrors, shutDown, stopSignal } from './operating/run-process';
export { readConfig } from './server/config';
export type { ErrorId } from './server/errors';
export type { AppRouter } from './server/router';
export { startIndexing } from './sessions/indexing';
export { startServer } from './server/start-server';

/** Whether a failure to start is the operator's to mend, so that its message is all they need. */
export function isOperatorError(error: unknown): error is Error {
  return [BadSetting, ProviderConfigError, CannotOpenDatabase].some(
    (kind) => error instanceof kind,
  );
}
