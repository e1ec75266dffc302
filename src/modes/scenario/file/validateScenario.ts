// Whether a scenario of the right shape can be played.
import { unknownName } from '../../../core/text/nearest.js';
import { plural, withCommas } from '../../../core/text/phrases.js';
import type { Complaint, Path } from '../../../core/yaml/YamlFile.js';
import type { MazeDefinition } from '../../../maze/MazeDefinition.js';
import { SYMBOLS } from '../../../maze/rules.js';
import { Terrain, UNREACHABLE } from '../../../maze/search/Terrain.js';
import { ACTIONS, destinationOf } from '../actions.js';
import { ELEMENTS } from '../../letters/elements.js';
import { staysInside } from '../../../core/files/staysInside.js';
import type { Action, Rule, Screen } from '../../letters/LetterGame.js';
import {
  actionListsOf,
  choosesTargets,
  MAX_ELEMENTS,
  MAX_RULES,
  MAX_SCREENS,
  MAZE,
  type Scenario,
} from '../Scenario.js';
import { TRIGGERS, triggerTypeOf } from '../triggers.js';
import { validateLetters } from '../../letters/validateLetters.js';
import { validateQuiz } from './validateQuiz.js';
import { Vocabulary } from '../../letters/Vocabulary.js';

/** Suggestions cost a search of every screen's name, so only the first few unknown ones get one. */
const MOST_SUGGESTIONS = 40;

/** Every mistake of a scenario. `maze` is its maze, where it has one that could be read. */
export function validateScenario(
  scenario: Scenario,
  maze: MazeDefinition | undefined,
): Complaint[] {
  return [
    ...new Validator(scenario, maze).run(),
    ...validateLetters(scenario),
    ...validateQuiz(scenario, maze),
  ];
}

/** Gathers the complaints about one scenario. */
class Validator {
  private readonly complaints: Complaint[] = [];
  /** For each of ELEMENTS, how many letters it can show. */
  private readonly available: number[];
  private readonly hasMaze: boolean;
  private readonly places: Set<string>;
  /** By level, as they are needed. */
  private readonly terrains: Terrain[] = [];

  constructor(
    private readonly scenario: Scenario,
    private readonly maze: MazeDefinition | undefined,
  ) {
    const vocabulary = new Vocabulary(scenario);
    this.available = ELEMENTS.map((type) => vocabulary.lettersFor([type]).length);
    // A quiz with no maze of its own has one made for it.
    this.hasMaze =
      maze !== undefined || scenario.maze !== undefined || Boolean(scenario.questions?.length);
    this.places = new Set([
      ...scenario.screens.map(({ name }) => name),
      ...(this.hasMaze ? [MAZE] : []),
    ]);
  }

  /** Checks every part. */
  run(): Complaint[] {
    const { scenario } = this;
    const rules = scenario.screens.reduce(
      (sum, screen) => sum + screen.rules.length,
      scenario.rules.length,
    );
    if (scenario.screens.length > MAX_SCREENS)
      this.error(['screens'], `too many screens; the limit is ${withCommas(MAX_SCREENS)}`, true);
    if (rules > MAX_RULES) this.error([], `too many rules; the limit is ${withCommas(MAX_RULES)}`);
    if (this.complaints.length > 0) return this.complaints;
    this.checkSettings();
    scenario.rules.forEach((rule, index) => this.checkRule(rule, 'maze', ['rules', index]));
    scenario.doors?.forEach((at, index) =>
      this.checkWayTo(at, ['doors', index], 'nobody comes to this door'),
    );
    for (const screen of scenario.screens) this.checkScreen(screen);
    for (const { path, actions } of actionListsOf(scenario))
      actions.forEach((action, index) => this.checkAction(action, [...path, index]));
    const blank = scenario.screens.find(({ elements }) => elements.length > 0);
    if (blank && !choosesTargets(scenario)) {
      this.warn(
        ['screens', blank.name],
        'these elements will stay empty, as no action chooses a letter to find; do that (choose-target) when the screen appears',
        true,
      );
    }
    this.checkCircles();
    return this.complaints;
  }

  /** The top-level values. */
  private checkSettings(): void {
    const { start, clips, rules } = this.scenario;
    if (this.places.size === 0) this.error([], 'there is nothing to play; add a maze or a screen');
    if (start !== undefined) this.checkPlace(start, ['start']);
    if (clips !== undefined && !staysInside(clips))
      this.error(['clips'], "the clips must be in or under the scenario's own folder");
    if (rules.length > 0 && !this.hasMaze)
      this.warn(['rules'], 'these rules are for the maze, and there is none', true);
  }

  /** A screen's name, elements and rules. */
  private checkScreen({ name, elements, rules, match }: Screen): void {
    const path = ['screens', name];
    if (name === MAZE || name.trim() === '')
      this.error(path, `a screen cannot be called "${name}"; choose another name`, true);
    if (elements.length > MAX_ELEMENTS)
      this.error(
        [...path, 'elements', MAX_ELEMENTS],
        `a screen has at most ${MAX_ELEMENTS} elements`,
      );
    elements.forEach((element, index) => {
      const at = [...path, 'elements', index];
      this.lookUp('element', ELEMENTS, element.show, [...at, 'show']);
      for (const [key, least, most] of [
        ['x', 0, 99],
        ['y', 0, 99],
        ['width', 1, 100],
        ['height', 1, 100],
      ] as const) {
        const value = element[key] ?? least;
        if (value < least || value > most)
          this.error([...at, key], `${key} is in percent of the screen, from ${least} to ${most}`);
      }
    });
    const counts = ELEMENTS.map(
      (type) => elements.filter(({ show }) => show === type.name).length,
    ).filter(Boolean);
    if (
      match &&
      (counts.length !== 2 ||
        counts[0] !== counts[1] ||
        counts[0] < 2 ||
        elements.some(({ question }) => question))
    )
      this.error(
        [...path, 'match'],
        'matching needs two kinds of element, with two or more of each and as many of one as of the other',
      );
    for (const [kind, type] of ELEMENTS.entries()) {
      const indexes = elements.flatMap(({ show, question }, index) =>
        show === type.name && !question ? [index] : [],
      );
      const available = this.available[kind];
      if (indexes.length <= available) continue;
      this.error(
        [...path, 'elements', indexes[available]],
        `the screen "${name}" has ${plural(indexes.length, `${type.name} element`)}, but only ${available} letters ${type.needs}`,
      );
    }
    rules.forEach((rule, index) => this.checkRule(rule, 'screen', [...path, 'rules', index]));
  }

  /** A rule's triggers and its cell. */
  private checkRule({ when, at, do: actions }: Rule, place: 'screen' | 'maze', path: Path): void {
    if (when.length === 0) this.error(path, 'this rule has no trigger; say when it fires');
    if (actions.length === 0)
      this.warn(path, 'this rule does nothing yet; give it an action to do');
    when.forEach((name, index) => {
      const here = [...path, 'when', index];
      const type = this.lookUp('trigger', TRIGGERS, name, here);
      if (type && type.place !== 'anywhere' && type.place !== place)
        this.warn(
          here,
          `"${name}" happens only ${type.place === 'maze' ? 'in the maze' : 'on a screen'}, so it never fires here`,
        );
    });
    if (!when.some((name) => triggerTypeOf(name)?.needsCell)) return;
    if (at?.length !== 3 || !at.every((number) => Number.isInteger(number) && number > 0)) {
      this.error(
        [...path, 'at'],
        '"enter" needs a cell, as in "at: [1, 2, 3]": level, row and column, counted from 1',
      );
    } else if (
      this.maze &&
      (this.maze.levels[at[0] - 1]?.[at[1] - 1]?.[at[2] - 1] ?? SYMBOLS.wall) === SYMBOLS.wall
    ) {
      this.error(
        [...path, 'at'],
        `level ${at[0]}, row ${at[1]}, column ${at[2]} is a wall or outside the maze; choose an open cell`,
      );
    } else this.checkWayTo(at, [...path, 'at'], 'this rule never fires there');
  }

  /** Warns if a level, row and column name an open cell to which the student has no way. */
  private checkWayTo([level, row, column]: readonly number[], path: Path, upshot: string): void {
    const rows = this.maze?.levels[level - 1];
    if (!rows || (rows[row - 1]?.[column - 1] ?? SYMBOLS.wall) === SYMBOLS.wall) return;
    const terrain = (this.terrains[level] ??= Terrain.of(rows));
    if (terrain.start && terrain.walk[terrain.cellAt(row - 1, column - 1)] === UNREACHABLE)
      this.warn(path, `level ${level}, row ${row}, column ${column} is walled off, so ${upshot}`);
  }

  /** An action's name and value. */
  private checkAction({ type: name, value }: Action, path: Path): void {
    const type = this.lookUp('action', ACTIONS, name, [...path, name]);
    if (!type) return;
    if (value === undefined ? type.value && !type.isValueOptional : !type.value?.accepts(value)) {
      this.error(
        [...path, name],
        type.value ? `"${name}" needs ${type.value.wanted}` : `"${name}" takes no value`,
      );
    } else if (type.value?.isPlace) {
      this.checkPlace(value ?? '', [...path, name]);
    } else if (type.needsMaze && !this.hasMaze) {
      this.warn(path, `"${name}" changes the maze, and there is none`);
    }
  }

  /** The member of a family that has a name, or else an error. An action's name is a key of its map. */
  private lookUp<Type extends { name: string }>(
    noun: string,
    family: readonly Type[],
    name: string,
    path: Path,
  ): Type | undefined {
    const names = family.map((each) => each.name);
    if (!names.includes(name)) this.error(path, unknownName(noun, name, names), noun === 'action');
    return family[names.indexOf(name)];
  }

  /** The name of a screen or of the maze. */
  private checkPlace(name: string, path: Path): void {
    if (this.places.has(name)) return;
    const known = this.complaints.length < MOST_SUGGESTIONS ? [...this.places] : [];
    this.error(
      path,
      name === MAZE
        ? 'there is no maze to go to; add one, or name a screen'
        : unknownName('screen', name, known),
    );
  }

  /** Screens whose `on-show` lists send each other round for ever. */
  private checkCircles(): void {
    const onward = new Map(
      this.scenario.screens.map(({ name, onShow }) => [
        name,
        onShow.some(({ type }) => type === 'win') ? undefined : destinationOf(onShow),
      ]),
    );
    const visited = new Set<string>();
    for (const first of onward.keys()) {
      const trail: string[] = [];
      let name: string | undefined = first;
      for (; name !== undefined && !visited.has(name); name = onward.get(name)) {
        visited.add(name);
        trail.push(name);
      }
      if (name === undefined || !trail.includes(name)) continue;
      const circle = [...trail.slice(trail.indexOf(name)), name].join(' -> ');
      this.error(
        ['screens', name, 'on-show'],
        `these screens send each other round for ever: ${circle}; remove one "go" from an on-show`,
        true,
      );
    }
  }

  /** Notes a mistake that stops play. */
  private error(path: Path, message: string, isKey = false): void {
    this.complaints.push({ path, message, severity: 'error', isKey });
  }

  /** Notes something that was probably not meant. */
  private warn(path: Path, message: string, isKey = false): void {
    this.complaints.push({ path, message, severity: 'warning', isKey });
  }
}
