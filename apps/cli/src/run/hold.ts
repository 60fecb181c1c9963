import type { CouncilFile, Signer } from '@council/engine';
import { holdSession, type Providers, type Recorded } from '@council/library/holding';
import { leavesModelsOpen } from '@council/providers';
import { tell } from '../terminal';
import { openDisplay } from './display';

const NO_LIST =
  'COUNCIL_COMPATIBLE_URL gave no list of models. Check it, or set COUNCIL_COMPATIBLE_MODEL.';

/** Gives nothing after Ctrl-C. A second one finds no listener, and ends the process at once. */
export async function holdInView(
  council: CouncilFile,
  providers: Providers,
  signer?: Signer,
): Promise<Recorded | undefined> {
  const display = openDisplay();
  const interruption = new AbortController();
  const interrupt = () => interruption.abort();
  process.once('SIGINT', interrupt);
  try {
    const { faults, ...recorded } = await holdSession({
      council,
      providers,
      signer,
      signal: interruption.signal,
      broadcast: display,
      onModels({ defaultModels }) {
        const isListed = defaultModels.some((name) => name.startsWith('compatible/'));
        if (providers.connections.compatible && leavesModelsOpen(council) && !isListed)
          tell(NO_LIST);
      },
    });
    if (faults.length > 0) throw faults[0];
    return interruption.signal.aborted ? undefined : recorded;
  } finally {
    process.off('SIGINT', interrupt);
    display.close();
  }
}
