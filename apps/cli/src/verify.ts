import { parseSignedLog, plural, SignedHead, verifyLog, type Verification } from '@council/engine';
import { InvalidArgumentError, type Command } from 'commander';
import { EXIT, messageOf, type ExitCode } from './exit';
import { nameOf, readText } from './read-text';
import { tell } from './terminal';

const MAX_MEGABYTES = 250;
const NOTICE_UNSIGNED = 'Its events are signed. The notice of empty chairs above them is not.';

export function defineVerify(program: Command): void {
  program
    .command('verify')
    .description('check a signed log, offline')
    .argument('<FILE>', 'a signed log, such as run --format record writes, or - for standard input')
    .option('--key <KEY>', 'the public key that should have signed it, in hex', publicKey)
    .addHelpText('after', '\nExample:\n  council verify session.json')
    .action(async (file: string, options: { key?: string }) => {
      process.exitCode = await verify(file, options);
    });
}

function publicKey(typed: string): string {
  const { data } = SignedHead.shape.publicKey.safeParse(typed.trim());
  if (!data) throw new InvalidArgumentError('A public key is 64 hexadecimal digits.');
  return data;
}

async function verify(file: string, { key }: { key?: string }): Promise<ExitCode> {
  const verdict = await check(file, key);
  if (!verdict.intact) {
    tell(`${nameOf(file)} does not verify: ${verdict.problem}`);
    return EXIT.failed;
  }

  const { events, withheld, redacted, keyId, signerChecked } = verdict;
  const lines = [
    `The log is intact: ${plural(events, 'event')}, ${plural(withheld, 'part')} withheld, ${redacted} redacted.`,
    signerChecked
      ? `Signed by the key that you gave (id ${keyId}).`
      : `Signed by key id ${keyId}; signer unchecked. To check it, give the public key with --key.`,
    ...(verdict.hasNotice ? [NOTICE_UNSIGNED] : []),
  ];
  process.stdout.write(`${lines.join('\n')}\n`);
  return EXIT.done;
}

/** The file may come from anyone, so whatever stops it from being checked is a verdict on it. */
async function check(
  file: string,
  key: string | undefined,
): Promise<Verification & { hasNotice?: boolean }> {
  try {
    const log = parseSignedLog(await readText(file, MAX_MEGABYTES));
    return { ...verifyLog(log, key), hasNotice: log.notice !== undefined };
  } catch (error) {
    const problem = messageOf(error);
    return {
      intact: false,
      problem: error instanceof SyntaxError ? `it is not JSON (${problem})` : problem,
    };
  }
}
