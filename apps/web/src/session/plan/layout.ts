import { depthsOf, type Step } from '@council/engine/view';
import { Graph, layout } from '@dagrejs/dagre';

interface Point {
  x: number;
  y: number;
}

/** How much of a step there is room to show. */
const SIZES = {
  card: { width: 148, height: 60, gap: 16 },
  tile: { width: 100, height: 70, gap: 8 },
  dot: { width: 28, height: 28, gap: 10 },
};
export type Size = keyof typeof SIZES;

/** In order of preference. Left to right is the shorter on the page. */
const CANDIDATES = [
  ['card', 'LR'],
  ['card', 'TB'],
  ['tile', 'TB'],
  ['tile', 'LR'],
  ['dot', 'TB'],
  ['dot', 'LR'],
] as const;

/** Text that is scaled down further is hard to read. */
const LEAST_SCALE = 0.88;

/** An edge stops this far short of its step, and its arrowhead goes the rest of the way. */
export const ARROW = 6;

export interface Drawing {
  size: Size;
  width: number;
  height: number;
  /** One for each step, in order. */
  boxes: (Point & { width: number; height: number })[];
  paths: string[];
}

/** The fullest drawing that fits a width, or else the narrowest. */
export function drawWithin(steps: readonly Step[], width: number): Drawing {
  let narrowest: Drawing | undefined;
  for (const [size, direction] of CANDIDATES) {
    const drawing = draw(steps, size, direction);
    if (drawing.width * LEAST_SCALE <= width) return drawing;
    if (!narrowest || drawing.width < narrowest.width) narrowest = drawing;
  }
  return narrowest ?? draw(steps, 'dot', 'TB');
}

function draw(steps: readonly Step[], size: Size, rankdir: 'LR' | 'TB'): Drawing {
  const { gap, ...box } = SIZES[size];
  const graph = new Graph<
    object,
    typeof box & Partial<Point>,
    { minlen: number; points?: Point[] }
  >();
  graph.setGraph({ rankdir, nodesep: gap, edgesep: gap / 2, ranksep: 36 });
  for (const index of steps.keys()) graph.setNode(String(index), { ...box });
  // Left alone, dagre would draw a step as late as it can, even one that can start now.
  const depths = depthsOf(steps.map(({ dependsOn }) => dependsOn));
  const between = (from: number, to: number) => (depths[to] ?? 1) - (depths[from] ?? 0);
  // Last first, since dagre puts what it was given later ahead of its equals.
  for (const [index, { dependsOn }] of [...steps.entries()].toReversed()) {
    for (const need of dependsOn.toReversed())
      graph.setEdge(String(need), String(index), { minlen: between(need, index) });
  }
  layout(graph);

  const along = rankdir === 'TB' ? 'y' : 'x';
  const reach = (rankdir === 'TB' ? box.height : box.width) / 2;
  function at(node: string, shift = 0): Point {
    const { x = 0, y = 0 } = graph.node(node);
    const centre = { x, y };
    return { ...centre, [along]: centre[along] + shift };
  }
  const centres = [...steps.keys()].map((index) => at(String(index)));
  const routes = graph.edges().map((edge) => {
    // Where it passes a row of other steps, it runs straight through the gap that the layout left for it.
    const passes = (graph.edge(edge).points ?? [])
      .slice(1, -1)
      .filter((point) => centres.some((centre) => Math.abs(centre[along] - point[along]) < 1))
      .flatMap((point) =>
        [-reach, reach].map((shift) => ({ ...point, [along]: point[along] + shift })),
      );
    return [at(edge.v, reach), ...passes, at(edge.w, -reach - ARROW)];
  });

  const boxes = centres.map(({ x, y }) => ({ x: x - box.width / 2, y: y - box.height / 2 }));
  // An edge can go round the outside of every step.
  const corners = [
    ...routes.flat(),
    ...boxes.flatMap(({ x, y }) => [
      { x, y },
      { x: x + box.width, y: y + box.height },
    ]),
  ];
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const placed = ({ x, y }: Point) => ({ x: x - left, y: y - top });
  return {
    size,
    width: Math.max(...xs) - left,
    height: Math.max(...ys) - top,
    boxes: boxes.map((corner) => ({ ...box, ...placed(corner) })),
    paths: routes.map((route) => curveThrough(route.map(placed), along)),
  };
}

/** It leaves and meets each point in the direction of the flow. */
function curveThrough(route: readonly Point[], along: keyof Point): string {
  const pair = ({ x, y }: Point) => `${x},${y}`;
  return route
    .map((to, index) => {
      const from = route[index - 1];
      if (!from) return `M${pair(to)}`;
      const middle = { [along]: (from[along] + to[along]) / 2 };
      return `C${pair({ ...from, ...middle })} ${pair({ ...to, ...middle })} ${pair(to)}`;
    })
    .join(' ');
}
