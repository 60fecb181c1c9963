import {
  linesOnFile,
  MEGABYTE,
  parseYaml,
  RULE_FILE_MEGABYTES,
  textOfFile,
} from '@council/engine/view';
import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { faultOf } from '@/api/faults';
import { useTRPCClient } from '@/api/trpc';
import { Notice } from '@/ui/notice';
import { useWorkspace } from '@/workspace/use-workspace';
import { ReplaceDialog } from './replace-dialog';

/** Checks a file, and saves nothing yet. */
export function useImport() {
  const { workspaceId } = useWorkspace();
  const { rules } = useTRPCClient();
  return useMutation({
    async mutationFn(file: File) {
      const bytes = await file.slice(0, RULE_FILE_MEGABYTES * MEGABYTE + 1).arrayBuffer();
      // JSON is YAML too, and this parser names a fault's line and refuses a key that is set twice.
      const set = parseYaml(textOfFile(new Uint8Array(bytes), RULE_FILE_MEGABYTES));
      return rules.preview.mutate({ workspaceId, set });
    },
  });
}

export function ImportResult({ importing }: { importing: ReturnType<typeof useImport> }) {
  const { data: preview, error, variables: file, reset } = importing;
  const { workspaceId } = useWorkspace();
  const { rules } = useTRPCClient();
  const router = useRouter();
  if (error) {
    const { message, problems } = faultOf(error);
    const lines = linesOnFile(file.name, problems.length > 0 ? problems : [{ field: '', message }]);
    return <Notice tone="bad">{['Nothing was imported.', ...lines].join('\n')}</Notice>;
  }
  if (!preview) return null;

  const { set, basedOn } = preview;
  async function save() {
    await rules.save.mutate({ workspaceId, set, basedOn });
    router.push(`/w/${workspaceId}/rules/${set.id}`);
  }
  return (
    <ReplaceDialog
      title={`Import ${set.name}?`}
      action="Import"
      preview={preview}
      onConfirm={save}
      onClose={reset}
    />
  );
}
