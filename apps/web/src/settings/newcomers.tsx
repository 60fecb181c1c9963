import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { z } from 'zod';
import { useTRPC } from '@/api/trpc';
import { FaultNotice } from '@/ui/fault-notice';
import { Select } from '@/ui/fields';
import { Card } from '@/ui/section';
import { useWorkspace } from '@/workspace/use-workspace';

const NewcomerRole = z.enum(['member', 'viewer']).nullable();

/** Shown only on a server with single sign-on. */
export function Newcomers() {
  const { workspaceId } = useWorkspace();
  const { signOn } = useTRPC();
  const queryClient = useQueryClient();
  const { data, error } = useQuery(signOn.read.queryOptions({ workspaceId }));
  const onSuccess = () => queryClient.invalidateQueries(signOn.read.queryFilter());
  const save = useMutation(signOn.setNewcomerRole.mutationOptions({ onSuccess }));
  if (!data) return <FaultNotice error={error} />;

  const domains = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(data.domains);
  return (
    <Card
      title="Single sign-on"
      lead={`For people with an email at ${domains}. Those whom you invite need no link: signing on is enough.`}
    >
      <Select
        label="Newcomers"
        hint="For people with no account yet. Anyone you removed needs an invitation."
        className="max-w-md"
        value={(save.isPending ? save.variables.role : data.newcomerRole) ?? ''}
        onChange={({ target }) =>
          save.mutate({ workspaceId, role: NewcomerRole.parse(target.value || null) })
        }
      >
        <option value="">Need an invitation</option>
        <option value="viewer">Join as viewers</option>
        <option value="member">Join as members</option>
      </Select>
      <FaultNotice error={save.error} className="mt-4" />
    </Card>
  );
}
