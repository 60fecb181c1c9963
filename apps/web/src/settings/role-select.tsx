import type { ComponentProps } from 'react';
import { z } from 'zod';
import { Select } from '@/ui/fields';

const Role = z.enum(['admin', 'member', 'viewer']);
export type Role = z.infer<typeof Role>;

export const ROLE_NAMES: Record<Role, string> = {
  admin: 'Admin',
  member: 'Member',
  viewer: 'Viewer',
};

type RoleSelectProps = Omit<ComponentProps<typeof Select>, 'onChange'> & {
  onChange: (role: Role) => void;
};

export function RoleSelect({ onChange, ...props }: RoleSelectProps) {
  return (
    <Select
      {...props}
      className="w-28 shrink-0"
      onChange={(event) => onChange(Role.parse(event.target.value))}
    >
      {Role.options.map((role) => (
        <option key={role} value={role}>
          {ROLE_NAMES[role]}
        </option>
      ))}
    </Select>
  );
}
