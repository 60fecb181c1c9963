export { LateOpening } from './late-opening';
export { Lobby } from './lobby';
export { OpeningForm } from './opening-form';
export { PersonalLinkButton } from './personal-link';
