import { describe, expect, test } from 'vitest';
import { DOMAINS, focusOf, parseCouncilFile, suggest } from '../src';

const lines = (text) => text.trim().split(/\s*\n\s*/);

describe('the gate', () => {
  const TRIVIAL = {
    'is arithmetic': `
      What is 2 + 2?
      what's 15% of 240
      17*23
      Calculate 1,200 divided by 16.
      What is the square root of 144?
      Convert 5 miles to km`,
    'can be looked up': `
      What is the capital of Australia?
      What's the default port for Postgres?
      What port does Redis use?
      What does CORS stand for?
      What is a mutex?
      What is Kubernetes?
      Who wrote Middlemarch?
      When was Python 3 released?
      How many seconds are in a day?`,
    'asks for a command’s syntax': `
      How do I undo the last commit in git?
      What's the command to list open ports?
      git command to delete a remote branch
      How do I list hidden files?
      how to exit vim
      What is the syntax for a Python lambda?`,
    'asks to reword one line': `
      Rephrase: we should not have shipped it.
      Fix the typo in "Welcome to teh team"
      Make this more polite: send me the report.
      Translate “good morning” into French`,
    'is a single step': `
      Rename the variable foo to bar
      Sort this list: pear, apple, fig
      Fix the typo in the README
      Bump the version to 2.1.0`,
    'is a yes or no with nothing to weigh': `
      Is 97 a prime number?
      Is 2028 a leap year?
      Are Python strings immutable?
      Does SQLite support window functions?
      Is HashMap thread-safe?`,
    'is urgent': `
      Urgent: do we roll back or patch forward?
      Production is down! What do we check first?
      Which vendor do we call? I need an answer ASAP.
      The certificate expired and this is urgent`,
  };
  const cases = Object.entries(TRIVIAL).flatMap(([why, all]) => lines(all).map((q) => [q, why]));

  test.for(cases)('“%s” %s', ([question, why]) => {
    expect(suggest(question)).toMatchObject({ protocol: 'direct', reason: `The question ${why}.` });
  });

  test.for(
    lines(`
      Do we launch usage pricing in March?
      Is remote work bad for junior staff?
      Does remote work reduce productivity?
      Is Postgres enough for ten million users?
      Is Rust the future?
      Is it safe to drop the legacy API?
      Can we afford two more engineers?
      What is the best database for analytics?
      What is our moat?
      What is a fair salary?
      What is the cost of delaying the launch?
      What is causing churn?
      Who is the ideal customer?
      When should we raise?
      When did we lose the enterprise market, and why?
      How many engineers in a platform team?
      How do I find a co-founder?
      How do I scale Postgres?
      How do I remove a director from the board?
      How do I delete customer files without breaking audits?
      How should support triage urgent tickets?
      How large an emergency fund does a startup need?
      What do we do if production is down?
      Our site is down 20% on last year. What now?
      Should we ship the fix immediately?
      Rename the company
      Delete all customer data
      Create a list of markets to enter
      Rewrite the billing system in Go
      Translate the product into Japanese
      Shorten the sales cycle
      Shorten the sales cycle: what would it take?
      2027
      Lohnt sich der Umzug nach Berlin?`),
  )('“%s” gets a council', (question) => {
    expect(suggest(question).protocol).toBe('collaborate');
  });

  test.for([
    ['Council, what is 2 + 2?', 'collaborate'],
    ['collaborative council: What is 2 + 2?', 'collaborate'],
    ['Urgent: debate the rollback', 'debate'],
    ['What is 2 + 2? Show debate.', 'direct'],
  ])('gives way when a council is asked for: “%s” is %s', ([question, protocol]) => {
    expect(suggest(question).protocol).toBe(protocol);
  });

  test.for([{ options: ['Yes', 'No'] }, { seats: [{ name: 'Ana', person: true }] }])(
    'gives way to %j',
    (fields) => {
      const file = parseCouncilFile({ protocol: 'auto', question: 'Is 97 prime?', ...fields });
      expect(file.protocol.id).toBe('collaborate');
    },
  );
});

describe('the protocol', () => {
  test.for(
    'debate,adversarial,challenge,stress-test,stress test,Which is better,argue,attack,defend,versus,vs'.split(
      ',',
    ),
  )('is Debate for “%s”, even beside collaborative words', (word) => {
    expect(suggest(`Brainstorm ideas, ${word}: tea, coffee`)).toMatchObject({
      protocol: 'debate',
      reason: `The question says “${word}”.`,
    });
  });

  test.for(
    'council,siege,swarm,brainstorm,multi-agent,collaborate,explore,build on,novel,creative,ideas'.split(
      ',',
    ),
  )('is Collaborate for “%s”', (word) => {
    expect(suggest(`Urgent: ${word} it`).reason).toBe(`The question says “${word}”.`);
  });

  test.for([
    'Our devs use canvas',
    'Please show debate on names',
    'The attacker’s challenges',
    'Standardise on VS Code?',
  ])('takes only whole words, and none from “%s”', (question) =>
    expect(suggest(question).protocol).toBe('collaborate'),
  );

  test('follows a prefix above all, which is no part of the question', () => {
    expect(suggest('Collaborative council: tabs vs spaces')).toMatchObject({
      protocol: 'collaborate',
      question: 'tabs vs spaces',
    });
    expect(suggest('adversarial council:brainstorm names').protocol).toBe('debate');
  });
});

describe('the domain', () => {
  test.for([
    ['Write tests for the database service', 'code'],
    ['Review this PR', 'code'],
    ['Draft a proposal on scaling', 'architecture'],
    ['Compare two blog titles', 'writing'],
    ['A literature review of sleep', 'research'],
    ['Stress-test our prices', 'general'],
    ['The latest capital resources', 'general'],
  ])('of “%s” is %s', ([question, domain]) => expect(suggest(question).domain).toBe(domain));

  test('gives each of the three seats a focus of its own, unless it is general', () => {
    const all = DOMAINS.flatMap((d) => ['alpha', 'beta', 'gamma'].map((p) => focusOf(d, p)));
    expect(new Set(all.slice(0, 12).filter(Boolean)).size).toBe(12);
    expect(all.slice(12)).toEqual([undefined, undefined, undefined]);
    expect(focusOf('code', undefined)).toBeUndefined();
  });
});

describe('the detail', () => {
  test.for([
    ['verbose: Name the app', 'phases', 'Name the app'],
    ['verbose design a cache', 'phases', 'design a cache'],
    ['Name the app, show debate', 'phases', 'Name the app'],
    ['Name the app and show council', 'phases', 'Name the app'],
    [
      'Name the app. Show the debate, please. Keep it short.',
      'phases',
      'Name the app. Keep it short.',
    ],
    ['Name the app --verbose', 'phases', 'Name the app'],
    ['raw Should we move?', 'all', 'Should we move?'],
    ['Should we move? raw', 'all', 'Should we move?'],
    ['Should we move? (full output)', 'all', 'Should we move?'],
    ['Full output\nShould we move?', 'all', 'Should we move?'],
    ['raw collaborative council: Name the app', 'all', 'Name the app'],
    ['collaborative council: verbose Should we move?', 'phases', 'Should we move?'],
    ['verbose: Should we move? Full output.', 'all', 'Should we move?'],
  ])('of %j is %s, and its words choose no protocol', ([typed, detail, question]) => {
    expect(suggest(typed)).toMatchObject({ protocol: 'collaborate', detail, question });
  });

  test.for(
    lines(`
      raw materials: buy or make?
      Raw Materials Or Parts?
      Raw is faster, so why encode?
      Verbose logging in production?
      Are the logs too verbose?
      Make the errors less verbose
      Do we store it cooked, raw?
      Pick a log level: quiet, normal, verbose
      Store photos (raw) or compressed?
      How do we keep the full output
      Decide whether to show debate
      raw`),
  )('is not asked for by “%s”', (question) => {
    expect(suggest(question)).toMatchObject({ question, detail: undefined });
  });
});
