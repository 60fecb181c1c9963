/**
 * For the Node processes that tests run in. They are too short-lived to repay the optimising of
 * Postgres's and Prisma's WebAssembly, save for its hottest loops, and they have memory to spare.
 */
export const TEST_FLAGS = [
  '--wasm-tiering-budget=500000000',
  '--min-semi-space-size=32',
  '--max-semi-space-size=64',
];
