// The document being edited. It is never changed in place, which is what makes undo exact and cheap.
import type { MazeDefinition } from '../../../maze/MazeDefinition.js';
import { MAZE, type Scenario } from '../Scenario.js';

/** A maze, screens and rules, any of which may be missing or unfinished. */
export interface Draft {
  readonly maze?: MazeDefinition;
  /** Its own `maze` field is never set: where the maze is kept is a matter of the file, and no edit. */
  readonly scenario: Scenario;
}

/** The names of the places that play can go to: the maze if there is one, and then each screen. */
export function placesOf({ maze, scenario }: Draft): string[] {
  return [...(maze ? [MAZE] : []), ...scenario.screens.map(({ name }) => name)];
}

/** One change. It returns the very same draft if there is nothing to do. */
export type Edit = (draft: Draft) => Draft;

/** A change to a list. */
export type ListEdit<T> = (items: readonly T[]) => readonly T[];

/** Changes one item. */
export function changeAt<T>(index: number, change: (item: T) => T): ListEdit<T> {
  return (items) => (index in items ? items.with(index, change(items[index])) : items);
}

/** Adds an item at the end. */
export function append<T>(item: T): ListEdit<T> {
  return (items) => [...items, item];
}

/** Puts a copy of an item after it. */
export function copyAt<T>(index: number): ListEdit<T> {
  return (items) => (index in items ? items.toSpliced(index + 1, 0, items[index]) : items);
}

/** Takes an item out. */
export function removeAt<T>(index: number): ListEdit<T> {
  return (items) => (index in items ? items.toSpliced(index, 1) : items);
}

/** Swaps an item with the one `by` places on, if there is one. */
export function moveAt<T>(index: number, by: number): ListEdit<T> {
  return (items) =>
    index in items && index + by in items
      ? items.with(index, items[index + by]).with(index + by, items[index])
      : items;
}
