import type { ModelName } from '../models/model';
import { Council, type FileToImport } from './council-file';

/** Parts a file into its council, with `preset` and `model` written out, and one session's matter. */
export function importCouncil(
  file: FileToImport,
  name: string,
  defaultModels: readonly ModelName[],
) {
  const { question = '', brief, attachments, options, preset: _, model, ...setUp } = file;
  const { chair, protocol } = setUp;
  const council = Council.parse({
    ...setUp,
    name,
    protocol: protocol.id,
    seats: protocol.cast({ ...file, question }, { defaultModels }).seats,
    chair: chair.person ? chair : { model: chair.model ?? model },
  });
  return { council, leftOut: { question, brief, attachments, options } };
}
