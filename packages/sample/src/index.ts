export { teamOf } from './cast';
export { historyOf, isScripted, SAMPLE_SIZE } from './history';
