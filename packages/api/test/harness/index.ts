export * from './models';
export * from './rules';
export * from './server';
export * from './tab';
export * from './team';
export * from './visitor';
export * from './webhook';
