export { LateOpening, useMayFileLate } from './late-opening';
export { Lobby } from './lobby';
export { PersonalLinkButton } from './personal-link';
