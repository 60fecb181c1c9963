import { Team } from './team';

/** A set for a domain of its own, written as a person would. */
export const HIRING = {
  id: 'hiring',
  name: 'Hiring',
  seats: [
    {
      id: 'people',
      name: 'People',
      fields: [{ id: 'salary', label: 'Salary', type: 'money' }],
      rules: [
        {
          id: 'band',
          description: 'It is above the band.',
          field: 'salary',
          operator: '>',
          threshold: '£90k',
          stance: 'no',
        },
      ],
    },
  ],
};

export const ruleIn = (set, id) =>
  set.seats.flatMap(({ rules }) => rules).find((rule) => rule.id === id);

/** A new workspace, and its rules as its admin edits them. */
export async function rulesOf({ admin }) {
  const { id: workspaceId } = await admin.api.workspaces.create.mutate({ name: 'Policy' });
  const { rules } = admin.api;
  const read = (setId = 'back-office') => rules.read.query({ workspaceId, setId });
  const save = (set, basedOn = null) => rules.save.mutate({ workspaceId, set, basedOn });
  async function edit(change, setId) {
    const { set } = await read(setId);
    change(set);
    return save(set, set.version);
  }
  const team = new Team(admin, workspaceId);
  const entries = async () => (await team.ledger()).words.slice(1);
  return { team, workspaceId, read, save, edit, entries };
}
