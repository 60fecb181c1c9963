import { turbo } from './prepare.js';

turbo(process.argv[2]);
