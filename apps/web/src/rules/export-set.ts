import { fileOfSet, type RuleSet } from '@council/engine/view';
import { download } from '@/ui/download';

export const exportSet = (set: RuleSet) =>
  download(`${set.id}-v${set.version}.json`, 'application/json', fileOfSet(set));
