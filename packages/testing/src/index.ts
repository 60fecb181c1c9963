export { defaultJson } from './default-json';
export { examplesIn } from './manual';
export { startMockProvider, type MockProvider } from './mock-provider';
export type { MockRequest, Reply } from './script';
export * from './plans';
