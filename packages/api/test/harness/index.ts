export * from './models';
export * from './outgoing';
export * from './rules';
export * from './server';
export * from './tab';
export * from './team';
export * from './visitor';
export * from './webhook';
