import { useState } from 'react';

/** What has been typed over a value, until the value itself changes, as it does on going back. */
export function useTyped(value: string) {
  const [typed, setTyped] = useState({ over: value, text: value });
  if (typed.over !== value) setTyped({ over: value, text: value });
  return [typed.text, (text: string) => setTyped({ over: value, text })] as const;
}
