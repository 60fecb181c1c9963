export { defaultJson } from './default-json';
export { holdPastSession, type PastSession } from './history/past-session';
export { startMockProvider, type MockProvider } from './mock-provider';
export type { Fault, MockListing, MockRequest, Reply } from './script';
export * from './plans';
