import { useRef, type ComponentProps } from 'react';
import { Button } from './button';

interface FileButtonProps extends ComponentProps<typeof Button> {
  accept: string;
  onChoose: (file: File) => void;
}

export function FileButton({ accept, onChoose, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onChoose(file);
          // So that the same file can be chosen again once it is mended.
          target.value = '';
        }}
      />
    </>
  );
}
