export * from './models/model';
