import { useMutation } from '@tanstack/react-query';
import { useForm } from 'react-hook-form';
import { Button } from '@/ui/button';
import { Input } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { authenticate, enter } from './authenticate';
import { usePasswordTone } from './sign-on';

interface PasswordFormProps {
  email?: string;
  /** Runs once signed in, and gives the page to go to. */
  next: () => Promise<string> | string;
}

export function PasswordForm({ email = '', next }: PasswordFormProps) {
  const { register, getValues } = useForm({ defaultValues: { email, password: '' } });
  const tone = usePasswordTone();
  const signIn = useMutation({
    mutationFn: async () => {
      await authenticate('password', getValues());
      enter(await next());
    },
  });
  return (
    <Form onSubmit={signIn.mutate} error={signIn.error} className="space-y-4">
      <Input
        label="Email"
        type="email"
        autoComplete="username"
        readOnly={email !== ''}
        {...register('email')}
      />
      <Input
        label="Password"
        type="password"
        autoComplete="current-password"
        {...register('password')}
      />
      <FormFault />
      <Button type="submit" tone={tone} className="w-full" disabled={signIn.isPending}>
        Sign in
      </Button>
    </Form>
  );
}
