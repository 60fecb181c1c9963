import { takeDetail } from '../../council/detail';
import type { Detail } from '../../session/terms';
import { suggestDomain, type Domain } from '../trio/domains';
import { takePrefix } from '../trio/set-up';
import { anyWord } from '../words';
import { whyTrivial } from './gate';

/** "Show debate" is about the record, even where it is too unsure a command to be taken out. */
const NOT_SHOWN = '(?<!\\bshow (?:the )?)';

const ADVERSARIAL = anyWord(
  `${NOT_SHOWN}debate|adversarial|challenge|stress[-\\s]test|which\\s+is\\s+better|argue|attack|defend|versus`,
  'vs(?! code)',
);
const COLLABORATIVE = anyWord(
  `${NOT_SHOWN}council|siege|swarm|brainstorm|multi-agent|collaborate|explore|build\\s+on|novel|creative|ideas`,
);

interface Choice {
  protocol: 'direct' | 'collaborate' | 'debate';
  /** A sentence, for the person who may overrule it. */
  reason: string;
  /** Nothing in the question pointed to it. */
  byDefault?: true;
}

export interface Suggestion extends Choice {
  /** Without its prefix and its detail words. */
  question: string;
  domain: Domain;
  detail?: Detail;
}

/** What `auto` makes of a question. `wantsCouncil` says that something besides its words asked for one. */
export function suggest(typed: string, wantsCouncil = false): Suggestion {
  const { detail, ...asked } = takeDetail(typed.trim());
  const { question, prefix } = takePrefix(asked.question);
  const choice = prefix ? byPrefix(prefix) : byWords(question, wantsCouncil);
  return { ...choice, question, domain: suggestDomain(question), detail };
}

const byPrefix = (prefix: string): Choice => ({
  protocol: prefix === 'adversarial' ? 'debate' : 'collaborate',
  reason: `The question begins with “${prefix} council:”.`,
});

function byWords(question: string, wantsCouncil: boolean): Choice {
  const [against] = ADVERSARIAL.exec(question) ?? [];
  if (against) return { protocol: 'debate', reason: `The question says “${against}”.` };
  const [together] = COLLABORATIVE.exec(question) ?? [];
  if (together) return { protocol: 'collaborate', reason: `The question says “${together}”.` };

  const trivial = wantsCouncil ? undefined : whyTrivial(question);
  return trivial
    ? { protocol: 'direct', reason: `The question ${trivial}.` }
    : {
        protocol: 'collaborate',
        reason: 'Nothing in the question asks for a debate.',
        byDefault: true,
      };
}
