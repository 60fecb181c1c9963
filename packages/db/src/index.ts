export * from './database';
export * from './errors';
export type { Prisma, PrismaClient } from './generated/client';
export { Role } from './generated/enums';
export * from './ledger-store';
export * from './monthly-spend';
export { findSimilarDecisions } from './projections/decision-terms';
export * from './secret';
export * from './session-log';
