// Further symbols that a program gives to `parseMaze`.
import { clean } from '../../core/text/clean.js';
import { listed } from '../../core/text/phrases.js';
import { MazeLocation, type LocationMakers } from '../locations/MazeLocation.js';
import { OpenSpace } from '../locations/OpenSpace.js';
import type { MazeDefinition } from '../MazeDefinition.js';
import { SYMBOLS } from '../rules.js';
import { Terrain, UNREACHABLE } from '../search/Terrain.js';
import type { Finding } from './validate.js';

/** Throws a TypeError unless each symbol is free, and its function makes a MazeLocation. */
export function checkMakers(makers: LocationMakers): void {
  for (const [symbol, make] of Object.entries(makers)) {
    if (
      !/^[^\s\p{C}]$/u.test(symbol) ||
      symbol.length > 1 ||
      Object.values<string>(SYMBOLS).includes(symbol)
    )
      throw new TypeError(
        `"${clean(symbol)}" cannot stand for a location: use one character that the game does not`,
      );
    if (typeof make !== 'function' || !(make() instanceof MazeLocation))
      throw new TypeError(
        `"${symbol}" needs a function that makes a MazeLocation, as in () => new Mud()`,
      );
    if (make() instanceof OpenSpace && make() === make())
      throw new TypeError(
        `"${symbol}" needs a new OpenSpace each time, as each knows who is on it`,
      );
  }
}

/** Warns of each way out that such locations bar. It is no error, as a door may open. */
export function checkBarredWays({ levels }: MazeDefinition, makers: LocationMakers): Finding[] {
  const solid = Object.keys(makers).filter((symbol) => !makers[symbol]().isOccupiable());
  return levels.flatMap((rows, level): Finding[] => {
    const terrain = new Terrain(
      rows.map((text) =>
        solid.reduce((rest, symbol) => rest.replaceAll(symbol, SYMBOLS.wall), text),
      ),
    );
    const exit = terrain.ladder ?? terrain.instructor;
    if (exit === undefined || terrain.walk[exit] !== UNREACHABLE) return [];
    const message = `the way out of level ${level + 1} cannot be reached unless ${listed(
      solid.map((symbol) => `"${symbol}"`),
      'or',
    )} opens`;
    return [{ severity: 'warning', level, at: terrain.positionOf(exit), message }];
  });
}
