// A floor of a classic game as the drivers read it.
import { clean } from '../../core/text/clean.js';
import { widthOf } from '../../core/text/width.js';
import type { Danger, Grid, Landmark, Tile, Watched } from '../../core/view.js';
import type { Floor } from '../Floor.js';
import { LEGEND, TILE_OF_SYMBOL, tileOf, TILES } from './mazeView.js';
import { positionOf } from '../movement.js';
import type { IntrepidStudent } from '../people/IntrepidStudent.js';
import { TA } from '../people/TA.js';
import { SKILLS_TO_PASS, SYMBOLS } from '../rules.js';
import type { Terrain } from '../search/Terrain.js';

/** Every character comes from a location, or from what stands on it. */
export class MazeGrid implements Grid {
  readonly height: number;
  readonly width: number;
  readonly changes: Watched | undefined;
  /** The tiles of locations that are a program's own, by their class and character. */
  private readonly ownTiles = new Map<string, Tile>();
  private ownLegend: readonly Tile[] | undefined;

  /** `student` is on this floor for as long as the grid is read. */
  constructor(
    readonly floor: Floor,
    private readonly student: IntrepidStudent,
  ) {
    ({ height: this.height, width: this.width } = floor.level);
    // Such a location may change its look at any time.
    this.changes = floor.makers ? undefined : floor;
  }

  /** The usual tiles, and a program's own as they first looked. */
  get legend(): readonly Tile[] {
    if (!this.floor.makers) return LEGEND;
    return (this.ownLegend ??= [
      ...LEGEND,
      ...new Set(this.floor.ownCells().map((at) => this.ownTileAt(...at))),
    ]);
  }

  /** The symbol of the rules; an appeased TA is still a `T` here. */
  characterAt(row: number, col: number): string {
    const character = this.floor.characterAt(row, col);
    return !this.floor.makers || /^[ -~]$/.test(character) ? character : '?';
  }

  /** As `characterAt`, but an appeased TA has a tile of its own. */
  tileAt(row: number, col: number): Tile {
    const { tas, makers } = this.floor;
    const character = this.floor.characterAt(row, col);
    if (makers && !TILE_OF_SYMBOL.has(character)) return this.ownTileAt(row, col);
    if (character !== SYMBOLS.ta) return tileOf(character);
    const isHostile = tas.some(
      (ta) => ta.getRow() === row && ta.getCol() === col && !ta.isAppeased(),
    );
    return isHostile ? TILES.ta : TILES.appeasedTa;
  }

  /** The whole level is in plain sight. */
  isOpen(row: number, col: number): boolean {
    return this.floor.level.isOpen(row, col);
  }

  /** The ladder, the skills, the Instructor and the TAs. */
  landmarks(): Landmark[] {
    const { terrain, tas, skills } = this.floor;
    const fixed = (cell: number | undefined, tile: Tile, isForbidding = false): Landmark[] =>
      cell === undefined ? [] : [{ at: terrain.positionOf(cell), tile, isForbidding }];
    return [
      ...fixed(terrain.ladder, TILES.ladder),
      ...skills.map((at) => ({ at, tile: TILES.skill })),
      ...fixed(terrain.instructor, TILES.instructor, this.student.getSkillCount() < SKILLS_TO_PASS),
      ...tas.map((ta) => ({
        at: positionOf(ta),
        tile: ta.isAppeased() ? TILES.appeasedTa : TILES.ta,
      })),
    ];
  }

  /** Where a TA would or could catch the student on the coming turn. */
  dangers(): Danger[] {
    const { terrain, tas } = this.floor;
    const hostile = tas
      .filter((ta) => !ta.isAppeased())
      .map((ta) => terrain.cellAt(...positionOf(ta)));
    // The chances are those of a random walk. Of any other TA, all that is known is its reach.
    const isRandom = tas.every((ta) => ta.getMove === TA.prototype.getMove);
    return [...catchChances(terrain, hostile)].map(([cell, chance]) => ({
      at: terrain.positionOf(cell),
      chance: isRandom || hostile.some((ta) => terrain.touches(ta, cell)) ? chance : 0.5,
      cause: TILES.ta,
    }));
  }

  /** The tile of a program's own location, named after its class. */
  private ownTileAt(row: number, col: number): Tile {
    const location = this.floor.level.getLocation(row, col);
    const character = String(location.getDisplayCharacter());
    const isOneCell =
      character.length === 1 && clean(character) === character && widthOf(character) === 1;
    const name = location.constructor.name.replace(/\B[A-Z]/g, ' $&').toLowerCase();
    const tile: Tile = {
      symbol: isOneCell ? character : '?',
      role: location.isOccupiable() ? 'item' : 'hazard',
      name,
    };
    const key = Object.values(tile).join();
    if (!this.ownTiles.has(key)) this.ownTiles.set(key, tile);
    return this.ownTiles.get(key) as Tile;
  }
}

/**
 * For each cell near hostile TAs, the chance that a step which ends there gets the student
 * caught. Cells beside the Instructor are left out, since grading comes first.
 */
function catchChances(terrain: Terrain, tas: readonly number[]): Map<number, number> {
  const chances = new Map<number, number>();
  for (const ta of tas) {
    const moves = terrain.openBeside(ta);
    for (const cell of new Set([...moves, ...moves.flatMap((to) => terrain.openBeside(to))])) {
      if (!terrain.free[cell]) continue;
      const chance = terrain.touches(ta, cell)
        ? 1
        : moves.filter((to) => terrain.touches(to, cell)).length / moves.length;
      chances.set(cell, 1 - (1 - chance) * (1 - (chances.get(cell) ?? 0)));
    }
  }
  return chances;
}
