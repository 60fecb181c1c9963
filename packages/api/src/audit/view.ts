/** What a browser needs to check a ledger and to show it. */
export * from './check';
export type { Entry } from './entries';
export * from './wording';
