export { defaultJson } from './default-json';
export { examplesIn } from './manual';
export { startMockProvider, type MockProvider } from './mock-provider';
export type { Fault, MockListing, MockRequest, Reply } from './script';
export * from './plans';
