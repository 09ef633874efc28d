import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import { at } from '../../../machines/lists.ts';
import { everyState, isActive, type OutlineState, outlineOf } from '../../../machines/outline.ts';
import type { Size } from '../fit.ts';
import { arrangements, joinsOf } from './arrangements.ts';
import { type Arrow, type Graph, graphOf } from './graph.ts';
import { gridOf } from './grid.ts';
import { type Label, takeLabel } from './label.ts';
import type { Placed } from './place.ts';
import { findRoute, occupy, type Route } from './route.ts';

// The layout chooses how much of a statechart to show, tries a few arrangements of it, and keeps the tidiest.

export interface RoutedArrow extends Arrow {
  readonly route: Route;
  readonly label?: Label;
}

export interface Layout extends Size {
  readonly boxes: readonly Placed[];
  readonly arrows: readonly RoutedArrow[];
  /** A lower cost means a tidier drawing. */
  readonly cost: number;
}

/** Routing arrows is slow, so only this many of the most promising arrangements are tried. */
const mostTries = 5;
const missingLabelCost = 100;

const lacksLabel = ({ label, labels }: RoutedArrow) => !label && labels.length > 0;

/** The layout is `undefined` if an arrow has no route, or if the drawing would cost more than the limit. */
function connect(graph: Graph, boxes: readonly Placed[], size: Size, limit: number): Layout | undefined {
  const grid = gridOf(boxes, size);
  const routed: RoutedArrow[] = [];
  let cost = 0;
  // Neighbours are joined first, so that they get the straight arrows.
  for (const { arrow, from, to } of joinsOf(graph, boxes).sort(
    (one, other) => one.distance - other.distance,
  )) {
    const route = cost < limit ? findRoute(grid, from, to) : undefined;
    if (!route) return undefined;
    occupy(grid, route);
    // A label on its arrow is placed at once, before another arrow can cross that spot.
    const label = takeLabel(grid, route, arrow.labels, 'on');
    routed.push({ ...arrow, route, label });
    // Most of the cost of length is taken off, since bends and crossings spoil a drawing more.
    cost += route.cost - 0.7 * route.steps.length;
  }
  const arrows = routed.map((arrow) => ({
    ...arrow,
    label: arrow.label ?? takeLabel(grid, arrow.route, arrow.labels, 'beside'),
  }));
  for (const arrow of arrows) cost += lacksLabel(arrow) ? missingLabelCost : (arrow.label?.cost ?? 0);
  return cost < limit ? { ...size, boxes, arrows, cost } : undefined;
}

/** A view lists the outermost state that is shown, and then the unfolded states inside it. */
type View = readonly OutlineState[];

/** The layout is `undefined` if more than one arrow in five would have no label. */
function tidiest(view: View, size: Size): Layout | undefined {
  const graph = graphOf(at(view, 0), (state) => view.some(({ node }) => node === state));
  let best: Layout | undefined;
  for (const { boxes, tightness } of arrangements(graph, size).slice(0, mostTries)) {
    const layout = connect(graph, boxes, size, (best?.cost ?? Infinity) - tightness);
    if (layout) best = { ...layout, cost: layout.cost + tightness };
  }
  return best && 5 * best.arrows.filter(lacksLabel).length <= best.arrows.length ? best : undefined;
}

/** The views show less and less: the whole chart, inactive states folded, the active part, and all folded. */
function viewsOf(state: AnyMachineSnapshot): View[] {
  const parents = everyState(outlineOf(state.machine)).filter(({ children }) => children.length > 0);
  const active = parents.filter(({ node }) => isActive(state, node));
  return [parents, active, active.slice(1, 2), active.slice(0, 1)].filter(({ length }) => length > 0);
}

/** Each machine's layouts are cached for the latest size, so that a key press only has to paint one. */
const layoutCache = new WeakMap<AnyStateMachine, { size: Size; layouts: Map<string, Layout | undefined> }>();

/** This picks the fullest view that fits with all its labels or, failing that, with most of them. */
export function layOut(state: AnyMachineSnapshot, size: Size): Layout | undefined {
  const last = layoutCache.get(state.machine);
  const isSameSize = last?.size.width === size.width && last.size.height === size.height;
  const layouts = isSameSize ? last.layouts : new Map<string, Layout | undefined>();
  layoutCache.set(state.machine, { size, layouts });

  function layoutOf(view: View): Layout | undefined {
    const key = view.map(({ node }) => node.id).join();
    if (!layouts.has(key)) layouts.set(key, tidiest(view, size));
    return layouts.get(key);
  }
  const views = viewsOf(state);
  // The last view hides the current state, which is worse than a missing label, so it is tried only as a fallback.
  const view =
    views.slice(0, -1).find((each) => layoutOf(each)?.arrows.some(lacksLabel) === false) ??
    views.find(layoutOf);
  return view && layoutOf(view);
}
