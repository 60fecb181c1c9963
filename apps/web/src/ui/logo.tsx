export function Logo() {
  return (
    <svg viewBox="0 0 24 24" className="size-5 shrink-0 fill-accent" aria-hidden>
      <circle cx="12" cy="5" r="3.4" />
      <circle cx="5" cy="17" r="3.4" />
      <path d="m19 12.8 4.2 4.2-4.2 4.2-4.2-4.2z" />
    </svg>
  );
}
