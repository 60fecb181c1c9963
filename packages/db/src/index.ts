export * from './analytics/agreement';
export * from './analytics/bars';
export * from './analytics/calls';
export { BadBackup, type BackupHeader } from './backup/format';
export { checkBackup, type CheckedBackup } from './backup/read';
export * from './backup/restore';
export * from './backup/write';
export { openDatabase, type Database, type DatabaseOptions } from './database';
export * from './describe-server';
export * from './errors';
export type {
  Delivery,
  OutgoingWebhook,
  Person as PersonRow,
  Prisma,
  PrismaClient,
} from './generated/client';
export { Role } from './generated/enums';
export * from './ledger-store';
export * from './library/choices';
export * from './library/filter';
export * from './library/list';
export * from './library/walk';
export * from './monthly-spend';
export * from './outages';
export type { Place } from './postgres';
export { PREPARED } from './prepared';
export { findSimilarDecisions } from './projections/decision-terms';
export * from './projections/speech';
export * from './secret';
export * from './session-deletion';
export * from './session-log';
export * from './sessions-holding';
export * from './visit';
