import { IconSearch } from '@tabler/icons-react';
import { Button } from '@/ui/button';
import { useTyped } from './use-typed';

export function SearchBox({ q = '', onSearch }: { q?: string; onSearch: (q: string) => void }) {
  const [text, setText] = useTyped(q);
  return (
    <search>
      <form
        className="relative flex gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          onSearch(text.trim());
        }}
      >
        <IconSearch className="pointer-events-none absolute top-2.5 left-3 text-soft" aria-hidden />
        <input
          type="search"
          dir="auto"
          aria-label="Search the library"
          placeholder="Questions, decisions, dissent, briefs, transcripts"
          value={text}
          onChange={({ target: { value } }) => {
            setText(value);
            if (value === '' && q !== '') onSearch('');
          }}
          className="h-9 w-full min-w-0 rounded-md border border-edge bg-surface pr-2.5 pl-9 text-base text-ellipsis placeholder:text-soft/80 sm:text-sm"
        />
        <Button tone="primary" type="submit">
          Search
        </Button>
      </form>
    </search>
  );
}
