/** For each item of a list, the indexes of the items that it depends on. */
export type Dependencies = readonly (readonly number[])[];

/** The longest chain that each item waits on. It is undefined for one that waits on a cycle. */
export function depthsOf(graph: Dependencies): (number | undefined)[] {
  const depths = graph.map((): number | undefined => undefined);
  for (let depth = 0; depth < graph.length; depth++) {
    const isEarlier = (index: number) => (depths[index] ?? depth) < depth;
    for (const [index, needs] of graph.entries()) {
      if (needs.every(isEarlier)) depths[index] ??= depth;
    }
  }
  return depths;
}

/** Items of which each depends on the next, and the last on the first. Empty where there are none. */
export function cycleIn(graph: Dependencies): number[] {
  const depths = depthsOf(graph);
  const path: number[] = [];
  let index = depths.indexOf(undefined);
  while (index >= 0 && !path.includes(index)) {
    path.push(index);
    index = graph[index]?.find((need) => depths[need] === undefined) ?? -1;
  }
  return index < 0 ? [] : path.slice(path.indexOf(index));
}
