// A semester's title, weeks and floors as one list.
import { amendAt, insertAt, type Change } from '../../core/listEdits.js';
import { plural } from '../../core/text/phrases.js';
import type { Canvas, Rect } from '../../ui/draw/Canvas.js';
import { ListPane } from '../ListPane.js';
import type { Workbench } from '../Workbench.js';
import { askNumbers, askText } from '../../ui/widgets/ask.js';
import type { Command } from '../../ui/widgets/commands.js';
import type { Item } from '../../ui/widgets/List.js';
import {
  floorsOf,
  type PlacedFloor,
  type Puzzle,
  type Semester,
  type Week,
} from '../../modes/semester/file/Semester.js';
import { wordCommands } from './FloorPane.js';
import { changeFloors, changeWeeks, EMPTY_FLOOR, moveFloor } from './semesterEdits.js';

/** What a row of the list is. With no week it is the title, and with no floor its week. */
interface Row {
  readonly week?: number;
  readonly floor?: PlacedFloor;
}

/** Opens on the floor in hand. */
export class WeeksPane extends ListPane<Semester> {
  constructor(bench: Workbench<Semester>) {
    super(bench);
    this.select(({ floor }) => floor?.number === bench.cursor.level + 1);
  }

  /** Adding, and what can be done to the selected row. */
  commands(): Command[] {
    const { bench } = this;
    const { weeks } = bench.draft;
    const { week = weeks.length - 1, floor } = this.rows[this.list.index];
    const isTitle = this.list.index === 0;

    const addFloor = (): void => {
      const index = floor ? floor.index + 1 : weeks[week].floors.length;
      bench.edit('add a floor', changeFloors(week, insertAt(index, EMPTY_FLOOR)));
      this.select(({ floor: each }) => each?.week === week && each.index === index);
    };
    const addWeek = (): void => {
      bench.edit('add a week', changeWeeks(insertAt<Week>(week + 1, { floors: [EMPTY_FLOOR] })));
      this.select((row) => row.week === week + 1);
    };
    return [
      this.enter(floor ? 'draw' : 'rename'),
      ...(week < 0
        ? []
        : [{ keys: ['A'], label: 'add floor', help: 'Add a floor', run: addFloor }]),
      { keys: ['W'], label: 'add week', help: 'Add a week', run: addWeek },
      ...(floor ? this.floorCommands(floor) : isTitle ? [] : this.weekCommands(week)),
    ];
  }

  /** The selected floor is the one in hand, for drawing and for a play-test. */
  override draw(canvas: Canvas, area: Rect): void {
    this.select((_, index) => index === this.list.index);
    super.draw(canvas, area);
  }

  /** The file's path. */
  protected heading(): string {
    return this.bench.file.path ?? 'Not saved yet';
  }

  /** Choosing a floor draws it, and choosing anything else renames it. */
  protected items(): Item[] {
    const { bench } = this;
    const rename =
      (what: string, old: string | undefined, edit: (name?: string) => Change<Semester>) => () =>
        askText(bench.app, 'Name', `What is the ${what} called?`, old, (text) =>
          bench.edit(`rename the ${what}`, edit(text.replace(/\s+/g, ' ') || undefined)),
        );
    return this.rows.map(({ week, floor }): Item => {
      const { title, weeks } = bench.draft;
      if (week === undefined)
        return {
          label: `Title: ${title ?? 'none'}`,
          run: rename('semester', title, (name) => (semester) => ({ ...semester, title: name })),
        };
      const { name, needs } = weeks[week];
      if (!floor) {
        return {
          label: `Week ${week + 1}${name ? `: ${name}` : ''}`,
          detail: needs ? `needs ${plural(needs, 'skill')}` : '',
          run: rename('week', name, (typed) => changeWeeks(amendAt(week, { name: typed }))),
        };
      }
      const draw = (): void => {
        bench.cursor = { ...bench.cursor, level: floor.number - 1 };
        bench.turnTo('Floor');
      };
      return {
        label: `    ${floor.number}. ${floor.name ?? ''}`,
        detail: `${floor.rows.length}x${floor.rows[0].length}`,
        run: draw,
      };
    });
  }

  /** The title, and each week with its floors under it. */
  private get rows(): Row[] {
    const floors = floorsOf(this.bench.draft);
    return [
      {},
      ...this.bench.draft.weeks.flatMap((_, week) => [
        { week },
        ...floors.filter((floor) => floor.week === week).map((floor) => ({ week, floor })),
      ]),
    ];
  }

  /** Selects a row, and takes its floor in hand if it is one. */
  private select(isWanted: (row: Row, index: number) => boolean): void {
    const { bench, rows } = this;
    const index = rows.findIndex(isWanted);
    if (index < 0) return;
    this.list.select(index);
    const { floor } = rows[index];
    if (floor) bench.cursor = { ...bench.cursor, level: floor.number - 1 };
  }

  /** Copying, moving, removing and naming a floor. It can move from week to week. */
  private floorCommands(floor: PlacedFloor): Command[] {
    const { bench } = this;
    const [copy, , , remove] = this.arrangingCommands<Puzzle>(
      'floor',
      floor.index,
      Infinity,
      (edit) => changeFloors(floor.week, edit),
    );
    const move = (key: string, label: string, by: -1 | 1): Command => ({
      keys: [key],
      label,
      help: `Move the floor ${label}`,
      run: () => {
        const [before, index] = [bench.draft, this.list.index];
        bench.edit('move the floor', moveFloor(floor, by));
        if (bench.draft !== before) this.select((_, row) => row === index + by);
      },
    });
    return [
      ...wordCommands(bench, floor),
      copy,
      move('[', 'earlier', -1),
      move(']', 'later', 1),
      remove,
    ];
  }

  /** The skills that a week needs, and copying, moving and removing it. */
  private weekCommands(week: number): Command[] {
    const { bench } = this;
    const { weeks } = bench.draft;
    const askNeeds = (): void =>
      askNumbers(
        bench.app,
        'Needs',
        'How many skills must have been kept on earlier floors?',
        [weeks[week].needs ?? 0],
        ([needs]) =>
          bench.edit(
            'change what the week needs',
            changeWeeks(amendAt(week, { needs: needs || undefined })),
          ),
      );
    const following = (command: Command): Command => ({
      ...command,
      run: (key) => {
        command.run(key);
        this.select((row) => row.week !== undefined && bench.draft.weeks[row.week] === weeks[week]);
      },
    });
    return [
      {
        keys: ['N'],
        label: 'needs',
        help: 'Set the skills that admit to this week',
        run: askNeeds,
      },
      ...this.arrangingCommands('week', week, weeks.length, changeWeeks).map(following),
    ];
  }
}
