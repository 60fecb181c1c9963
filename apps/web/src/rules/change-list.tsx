export function ChangeList({ changes }: { changes: readonly string[] }) {
  return (
    <ul aria-label="Changes" className="list-disc space-y-1 pl-5 marker:text-edge">
      {changes.map((change, at) => (
        // oxlint-disable-next-line react/no-array-index-key -- two changes can read the same
        <li key={at}>{change}</li>
      ))}
    </ul>
  );
}
