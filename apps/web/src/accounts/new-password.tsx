import type { ComponentProps } from 'react';
import { Input } from '@/ui/fields';

export function NewPassword(props: ComponentProps<'input'>) {
  return (
    <Input
      label="Password"
      type="password"
      autoComplete="new-password"
      hint="At least 10 characters."
      {...props}
    />
  );
}
