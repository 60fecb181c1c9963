import { anyWord } from '../words';

export const DOMAINS = ['code', 'architecture', 'writing', 'research', 'general'] as const;
export type Domain = (typeof DOMAINS)[number];

const SIGNS: Partial<Record<Domain, RegExp>> = {
  code: anyWord(
    'code|coding|codebase|source|implementations?|functions?|programming|APIs?|bugs?',
    'debug(?:ging)?|(?<!stress[- ])test(?:s|ing)?|refactor(?:s|ing)?|PRs?|files',
  ),
  architecture: anyWord(
    'architecture|system design|infrastructure|scaling|databases?|(?:micro)?services?|deployments?',
  ),
  writing: anyWord('write|writing|drafts?|documents?|blogs?|copy|content|e-?mails?|proposals?'),
  research: anyWord(
    'research|analys[ie]s|study|studies|compare|evaluate|investigate|literature review',
  ),
};

/** The first domain that fits. */
export const suggestDomain = (question: string): Domain =>
  DOMAINS.find((domain) => SIGNS[domain]?.test(question)) ?? 'general';

const FOCUS: Partial<Record<Domain, Record<string, string>>> = {
  code: {
    alpha: 'how to implement it, and whether that is secure',
    beta: 'whether APIs and versions are as claimed, and the edge cases',
    gamma: 'how fast it runs, how well it reads, and which other patterns would serve',
  },
  architecture: {
    alpha: 'the design itself, and the ways in which it can fail',
    beta: 'what is claimed of each technology, the benchmarks behind that, and scale',
    gamma: 'keeping it simple, making it easy to draw, and what could be built instead',
  },
  writing: {
    alpha: 'what the text says, and its tone',
    beta: 'whether its facts are right, and whether it agrees with itself',
    gamma: 'how it flows, what can be cut, and how it is laid out',
  },
  research: {
    alpha: 'covering the whole field, and spotting bias',
    beta: 'the sources, how they are cited, and the method',
    gamma: 'making it easy to read, what to do about it, and the case against',
  },
};

/** What Alpha, Beta or Gamma attends to in a domain. A general question, or any other seat, has no focus. */
export const focusOf = (domain: Domain, part: string | undefined): string | undefined =>
  part === undefined ? undefined : FOCUS[domain]?.[part];
