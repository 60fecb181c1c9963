export { readAttachment } from './read-attachment';
export * from './rules';
