export { teamOf } from './cast';
export { historyOf, SAMPLE_SIZE } from './history';
