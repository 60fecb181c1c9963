'use client';

import { SET_UPS, type SetUp, type Supply } from '@council/engine/view';
import {
  IconCopy,
  IconDots,
  IconDownload,
  IconPencil,
  IconPlus,
  IconTrash,
} from '@tabler/icons-react';
import { clsx } from 'clsx';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import { Button, ButtonLink } from '@/ui/button';
import { Menu, MenuItem } from '@/ui/menu';
import { Loaded } from '@/ui/query-states';
import { PageTitle, Section } from '@/ui/section';
import { useWorkspace } from '@/workspace/use-workspace';
import { toValues } from './council-values';
import { DeleteDialog } from './delete-dialog';
import { ExportDialog } from './export-dialog';
import { ImportButton, ImportResult, useImport } from './import-council';
import { previewOf } from './preview';
import { lineupSummary, turnsSummary } from './summaries';
import { useCouncils, type SavedCouncil, type Source } from './use-councils';

const LIST = 'divide-y rounded-lg border bg-surface';

export function CouncilList() {
  const { workspace, workspaceId } = useWorkspace();
  const importing = useImport();
  const newCouncil = `/w/${workspaceId}/councils/new`;
  const actions = workspace.can.convene && (
    <div className="flex gap-2">
      <ImportButton importing={importing} />
      <ButtonLink tone="primary" href={newCouncil}>
        <IconPlus /> New council
      </ButtonLink>
    </div>
  );

  return (
    <>
      <PageTitle action={actions}>Councils</PageTitle>
      <Loaded query={useCouncils()}>
        {({ saved, presets, supply }) => (
          <div className="space-y-8">
            <ImportResult importing={importing} />
            <Section
              title="Your team’s"
              lead="Seats, charters and settings, kept for the next question."
            >
              {saved.length === 0 ? (
                <p className="rounded-lg border bg-surface px-4 py-6 text-soft">
                  None yet. Copy a preset and make it yours, or import a council file in YAML or
                  JSON.
                </p>
              ) : (
                <ul className={LIST}>
                  {saved.map((one) => (
                    <Row key={one.id} source={one} supply={supply}>
                      <Actions saved={one} supply={supply} onDeleted={importing.reset} />
                    </Row>
                  ))}
                </ul>
              )}
            </Section>
            <Section title="Presets" lead="Their seats take the models that are connected.">
              <div className="space-y-5">
                {SET_UPS.map((protocol) => (
                  <Presets
                    key={protocol.id}
                    protocol={protocol}
                    presets={presets}
                    supply={supply}
                  />
                ))}
              </div>
            </Section>
          </div>
        )}
      </Loaded>
    </>
  );
}

interface PresetsProps {
  protocol: SetUp;
  presets: readonly Source[];
  supply: Supply;
}

function Presets({ protocol: { id, name, description, calls }, presets, supply }: PresetsProps) {
  const { workspaceId } = useWorkspace();
  return (
    <div className={clsx(LIST, 'overflow-hidden')}>
      <div className="flex flex-wrap items-baseline gap-x-3 bg-wash px-4 py-2 text-xs text-soft">
        <h3 className="font-semibold text-ink">{name}</h3>
        <p className="flex-1 max-sm:order-last max-sm:basis-full">{description}</p>
        <p className="ml-auto tabular-nums">{calls}</p>
      </div>
      <ul className="divide-y">
        {presets
          .filter(({ council }) => council.protocol === id)
          .map((preset) => (
            <Row key={preset.id} source={preset} supply={supply}>
              <ButtonLink tone="quiet" href={`/w/${workspaceId}/councils/new?from=${preset.id}`}>
                Copy
              </ButtonLink>
            </Row>
          ))}
      </ul>
    </div>
  );
}

function Row({
  source: { id, description, council },
  supply,
  children,
}: {
  source: Source;
  supply: Supply;
  children: ReactNode;
}) {
  const { workspaceId } = useWorkspace();
  const values = toValues(council);
  const preview = previewOf(values, supply);
  return (
    <li aria-label={council.name} className="flex items-center gap-1 px-4 py-3">
      <div className="mr-2 min-w-0 flex-1">
        <p className="font-medium">
          {council.name} {!description && <Badge className="ml-1">{preview.protocol.name}</Badge>}
        </p>
        <p className="mt-0.5 line-clamp-2 text-xs text-soft">{lineupSummary(values, preview)}</p>
        <p className="mt-0.5 text-xs text-soft">{description ?? turnsSummary(values, preview)}</p>
      </div>
      {children}
      <ButtonLink href={`/w/${workspaceId}/new?council=${id}`}>Use</ButtonLink>
    </li>
  );
}

interface ActionsProps {
  saved: SavedCouncil;
  supply: Supply;
  onDeleted: () => void;
}

function Actions({ saved, supply, onDeleted }: ActionsProps) {
  const councils = `/w/${useWorkspace().workspaceId}/councils`;
  const [dialog, setDialog] = useState<'export' | 'delete'>();
  const close = () => setDialog(undefined);
  return (
    <>
      <Menu
        trigger={
          <Button tone="quiet" aria-label={`More for ${saved.council.name}`}>
            <IconDots />
          </Button>
        }
      >
        <MenuItem asChild>
          <Link href={`${councils}/${saved.id}`}>
            <IconPencil /> Edit
          </Link>
        </MenuItem>
        <MenuItem asChild>
          <Link href={`${councils}/new?from=${saved.id}`}>
            <IconCopy /> Copy
          </Link>
        </MenuItem>
        <MenuItem onSelect={() => setDialog('export')}>
          <IconDownload /> Export
        </MenuItem>
        <MenuItem onSelect={() => setDialog('delete')}>
          <IconTrash /> Delete
        </MenuItem>
      </Menu>
      {dialog === 'export' && (
        <ExportDialog council={saved.council} supply={supply} onClose={close} />
      )}
      {dialog === 'delete' && <DeleteDialog saved={saved} onDeleted={onDeleted} onClose={close} />}
    </>
  );
}
