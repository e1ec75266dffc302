// A bot for the expedition. It reads the view, and so knows only what the student has seen.
import { DIRECTIONS, moved, stepsApart, type Position } from '../../../core/geometry.js';
import { CLIMB_KEY } from '../../../maze/rules.js';
import type { Bot } from '../../../engine/Rules.js';
import type { Balance } from '../balance.js';
import type { Expedition } from '../Expedition.js';
import { BOLT_KEYS, THUNDER_KEY, WAIT_KEY } from '../keys.js';
import { isWithin } from '../cave/Sight.js';
import { isHunting } from '../types.js';
import { CaveMap } from './CaveMap.js';

/** Thunder is called once the duels that it would soften cost this much health. */
const WORTH_THUNDER = 8;
/** It stands and waits for a pursuer this near, but never for more turns on end than this. */
const STAND_RANGE = 4;
const LONGEST_WAIT = 4;
/** How many steps of its route it checks against what has come into sight. */
const STEPS_CHECKED = 10;

/** Follows the HUD's pointer, goes round hazards, and softens monsters before they arrive. */
export class ExpeditionBot implements Bot {
  private map: CaveMap | undefined;
  private target: Position = [0, 0];
  private runesLit = -1;
  private way: Position[] = [];
  private waited = 0;

  /** Without `castsSpells` it only walks, which shows what the spells are worth. */
  constructor(
    private readonly game: Pick<Expedition, 'view'>,
    private readonly balance: Balance,
    private readonly castsSpells = true,
  ) {}

  /** A spell if one is worth the turn, or else the next step. */
  nextKey(): string {
    const { grid, student } = this.game.view;
    const map = this.plan();
    const { lit, all } = grid.runeCount;
    if (lit === all && stepsApart(student, this.target) === 0) return CLIMB_KEY;
    const isNearlyThere = this.way.length <= 2;
    const spell =
      this.castsSpells && !isNearlyThere ? this.chooseSpell(map, student, grid.energy) : undefined;
    this.waited = spell === WAIT_KEY ? this.waited + 1 : 0;
    if (spell) return spell;
    const toward = DIRECTIONS.find(
      (direction) => this.way[0] && stepsApart(moved(student, direction), this.way[0]) === 0,
    );
    return toward?.key ?? WAIT_KEY;
  }

  /** The way to the rune or exit that it is heading for, through the dark where it must. */
  route(): Position[] {
    return [...this.way];
  }

  /** Keeps its target until a rune is lit, and its way until something new makes that doubtful. */
  private plan(): CaveMap {
    const { grid, student } = this.game.view;
    const map = this.map?.grid === grid ? this.map : new CaveMap(grid);
    const isNewTarget = map !== this.map || grid.runeCount.lit !== this.runesLit;
    if (isNewTarget) this.target = grid.beacon;
    this.map = map;
    this.runesLit = grid.runeCount.lit;
    if (this.way[0] && stepsApart(this.way[0], student) === 0) this.way.shift();
    const isOnWay =
      this.way[0] &&
      stepsApart(this.way[0], student) === 1 &&
      this.way.slice(0, STEPS_CHECKED).every((at) => map.mayBeOpen(at));
    if (map.survey() || isNewTarget || !isOnWay) this.way = map.route(student, this.target);
    return map;
  }

  /** Thunder for a costly crowd, a bolt for whatever is in line, a wait for what soon will be. */
  private chooseSpell(map: CaveMap, student: Position, energy: number): string | undefined {
    const { thunder, bolt } = this.balance;
    const monsters = map.grid.sightings();
    const struck = monsters.filter(({ at }) =>
      isWithin(at[0] - student[0], at[1] - student[1], thunder.radius),
    );
    if (energy >= thunder.cost && struck.some(({ at }) => stepsApart(at, student) <= 3)) {
      if (struck.reduce((sum, monster) => sum + monster.odds().cost, 0) >= WORTH_THUNDER)
        return THUNDER_KEY;
    }
    if (map.isHazardous(student)) return undefined;
    for (const { at } of monsters) {
      const steps = stepsApart(at, student);
      const aim = DIRECTIONS.findIndex(
        (direction) => stepsApart(moved(student, direction, steps), at) === 0,
      );
      if (aim < 0 || steps > bolt.range) continue;
      const between = Array.from({ length: steps }, (_, step) =>
        moved(student, DIRECTIONS[aim], step),
      );
      if (between.every((cell) => map.grid.isOpen(...cell))) return BOLT_KEYS[aim];
    }
    const isPressed = monsters.some(
      (monster) => isHunting(monster.state) && stepsApart(monster.at, student) <= STAND_RANGE + 1,
    );
    return isPressed && this.waited < LONGEST_WAIT ? WAIT_KEY : undefined;
  }
}
