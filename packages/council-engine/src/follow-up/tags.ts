import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import type { Occasion } from '../session/occasion';
import type { SessionState } from '../session/state';
import { requireMember } from './requirements';

/** In lower case and with no leading #, so that one tag finds all its sessions however it was typed. */
export function setTags(
  _state: SessionState,
  command: CommandOf<'tags.set'>,
  { actor }: Occasion,
): Draft[] {
  requireMember(actor, 'tag a session');
  const plain = command.tags.flatMap(
    (tag) =>
      tag
        .normalize()
        .replace(/^[#\s]+/, '')
        .toLowerCase() || [],
  );
  return [{ type: 'tags.set', data: {}, parts: { tags: [...new Set(plain)] } }];
}
