import {
  COUNCIL_FILE_MEGABYTES,
  linesOnFile,
  MEGABYTE,
  parseYaml,
  textOfFile,
} from '@council/engine/view';
import { IconUpload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { faultOf } from '@/api/faults';
import { useTRPCClient } from '@/api/trpc';
import { useDraft } from '@/framing/draft';
import { ButtonLink } from '@/ui/button';
import { FileButton } from '@/ui/file-button';
import { Notice } from '@/ui/notice';
import { useWorkspace } from '@/workspace/use-workspace';
import { useRefreshCouncils } from './use-councils';

export function useImport() {
  const { workspaceId } = useWorkspace();
  const { councils } = useTRPCClient();
  return useMutation({
    async mutationFn(chosen: File) {
      const bytes = await chosen.slice(0, COUNCIL_FILE_MEGABYTES * MEGABYTE + 1).arrayBuffer();
      const file = parseYaml(textOfFile(new Uint8Array(bytes), COUNCIL_FILE_MEGABYTES));
      return councils.import.mutate({ workspaceId, fileName: chosen.name, file });
    },
    onSuccess: useRefreshCouncils(),
  });
}

interface Props {
  importing: ReturnType<typeof useImport>;
}

export function ImportButton({ importing }: Props) {
  return (
    <FileButton
      accept=".yaml,.yml,.json,.txt"
      disabled={importing.isPending}
      onChoose={importing.mutate}
    >
      <IconUpload /> Import
    </FileButton>
  );
}

export function ImportResult({ importing: { data, error, variables: file } }: Props) {
  const { workspaceId } = useWorkspace();
  const draft = useDraft();
  if (error) {
    const { message, problems } = faultOf(error);
    const lines = linesOnFile(file.name, problems.length > 0 ? problems : [{ field: '', message }]);
    return <Notice tone="bad">{['Nothing was imported.', ...lines].join('\n')}</Notice>;
  }
  if (!data) return null;

  const { id, council, takenName, leftOut } = data;
  const { facts, ...framing } = leftOut;
  const unsaved = Object.entries(leftOut).flatMap(([field, matter]) =>
    Object.keys(matter).length > 0 ? field : [],
  );
  return (
    <Notice tone="good" aria-live="polite">
      <p>
        Imported as “{council.name}”{takenName && `, since “${takenName}” is taken`}.
        {unsaved.length > 0 &&
          ` The file’s ${new Intl.ListFormat('en-GB').format(unsaved)} went unsaved: a council holds only what its sessions share.`}
      </p>
      {unsaved.length > 0 && (
        <ButtonLink
          small
          className="mt-2 text-ink"
          href={`/w/${workspaceId}/new?council=${id}`}
          onClick={() => draft.keep({ framing, facts })}
        >
          Frame a session from the whole file
        </ButtonLink>
      )}
    </Notice>
  );
}
