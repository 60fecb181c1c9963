import {
  exportAs,
  ExportFormat,
  fold,
  importCouncil,
  parseCouncilFile,
  parseFileToImport,
  parseRuleSet,
  parseSignedLog,
  parseYaml,
  readEvents,
  verifyLog,
} from '@council/engine';
import { describe, expect, test } from 'vitest';
import { contentsOf, leavesOf, partsOf } from './contents';
import { ADVICE, migrationDigests, releases } from './folders';
import { whatWasLost } from './surface/lines';

describe.each(releases())('from release $version', ({ read, list }) => {
  const { publicKey } = JSON.parse(read('installation.json'));

  describe.each(list('logs'))('the log %s', (name) => {
    const log = () => parseSignedLog(read('logs', `${name}.json`));

    test('verifies under its public key', () => {
      expect(verifyLog(log(), publicKey)).toMatchObject({ intact: true, signerChecked: true });
    });

    test('is read with every value that it stores', () => {
      const { events } = log();
      const dropped = readEvents(events).flatMap((event, at) => {
        const kept = new Set(leavesOf(event).map(([, value]) => value));
        return leavesOf({ data: events[at].data, parts: partsOf(events[at]) })
          .filter(([, value]) => !kept.has(value))
          .map(([path]) => `event ${event.seq} ${event.type}${path}`);
      });
      expect(dropped, ADVICE).toEqual([]);
    });

    test('opens with all that it showed then', () => {
      expect(whatWasLost(read('contents', `${name}.txt`), contentsOf(log())), ADVICE).toEqual([]);
    });

    test('can be exported in every format', () => {
      const record = { log: log(), state: fold(log().head.stream, log().events) };
      const files = ExportFormat.options.map((format) =>
        exportAs(format, record, (id) => `/s/${id}`),
      );
      expect(files).not.toContain('');
    });
  });

  test('a council file runs, and is imported whole', () => {
    const file = parseYaml(read('council.yaml'));
    const { question, ...setUp } = file;
    expect(parseCouncilFile(file).question).toBe(question);
    const { council } = importCouncil(parseFileToImport(file), file.name, { defaultModels: [] });
    expect(council, ADVICE).toMatchObject(setUp);
  });

  test('a rule set is imported whole', () => {
    const file = JSON.parse(read('rule-set.json'));
    expect(parseRuleSet(file), ADVICE).toMatchObject(file);
  });

  test('the migrations are unchanged, and come before any others', () => {
    const released = read('migrations.txt').trimEnd().split('\n');
    expect(migrationDigests().slice(0, released.length), ADVICE).toEqual(released);
  });
});
