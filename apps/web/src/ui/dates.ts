/** Keeps its formatter: `toLocaleString` builds one at each call, and a transcript has a time on every turn. */
function format(options: Intl.DateTimeFormatOptions) {
  let formatter: Intl.DateTimeFormat | undefined;
  return (iso: string) => {
    formatter ??= new Intl.DateTimeFormat(undefined, options);
    return formatter.format(new Date(iso));
  };
}

export const formatMoment = format({ dateStyle: 'medium', timeStyle: 'short' });
export const formatTime = format({ timeStyle: 'short' });
export const formatDate = format({ dateStyle: 'medium' });
/** For a date with no time, which must read the same in every time zone. */
export const formatDay = format({ dateStyle: 'medium', timeZone: 'UTC' });

/** As a date field writes it. */
export function daysFromToday(days: number): string {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days);
  return new Date(day).toISOString().slice(0, 10);
}
