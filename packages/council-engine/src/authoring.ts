/** What it takes to write a protocol outside the engine. */
export type { Floor, Request, Script } from './floor/floor';
export type { Form } from './floor/form';
export { passagesOfTurns } from './models/material';
export { panelSetUp } from './protocols/panel/set-up';
export { asId, NO_ROUNDS } from './protocols/settings';
export { stageForm } from './sheets/typed-form';
