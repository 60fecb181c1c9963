/** Only the id goes in the sign-in page's address, so that no link can make it say anything else. */
export type SignOnRefusal =
  | 'provider-down'
  | 'wrong-address'
  | 'rate-limited'
  | 'no-email'
  | 'unverified-email'
  | 'other-domain'
  | 'other-identity'
  | 'not-invited'
  | 'server-error';

export class SignOnRefused extends Error {
  override readonly name = 'SignOnRefused';

  constructor(
    readonly id: SignOnRefusal,
    /** For the operator. */
    readonly reason?: string,
  ) {
    super(`Single sign-on was refused: ${id}`);
  }
}
