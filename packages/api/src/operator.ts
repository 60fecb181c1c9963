/** What the operator's commands need of the server, without its routes. */
export { BadSetting, readConfig, type Config } from './server/config';
