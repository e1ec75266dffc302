// The transcript: every week and floor with its grade, and the way into each.
import { clamp, directionOf, windowStart } from '../../../core/geometry.js';
import { plural } from '../../../core/text/phrases.js';
import { titleOf } from '../../../store/catalogue.js';
import { centred, type Canvas, type Illustration } from '../../../ui/draw/Canvas.js';
import { drawTitleBar } from '../../../ui/draw/frame.js';
import { textPart, type Form } from '../../../ui/Form.js';
import type { Scene } from '../../../ui/Scene.js';
import { told, dispatch, drawHintBar, type Command } from '../../../ui/widgets/commands.js';
import type { GameNavigator } from '../../../engine/GameRenderer.js';
import type { Item } from '../../../ui/widgets/List.js';
import { nameOfFloor } from '../file/Semester.js';
import { describeNextGrade, gradeOf, type Mark, type Standing } from '../grades.js';
import type { PreparedSemester } from '../rules.js';
import type { Escape } from '../../rooms/Survey.js';
import { runTask } from '../tasks.js';
import { FloorBoard } from '../../rooms/ui/FloorBoard.js';
import { describeBest, describeGrade, GRADE_INKS, showDiploma, transcriptOf } from './report.js';
import type { Result } from './Transcript.js';

/** On 80 columns these leave room for the tiles of a floor that is nine cells wide. */
const LIST_WIDTH = 41;
const NAME_WIDTH = 20;
const SLOT_WIDTH = 4;

/** Opens on the first floor that is waiting. */
export class TranscriptScene implements Scene {
  private standing: Standing<Result>;
  private index: number;
  private readonly closing = new AbortController();

  constructor(
    private readonly navigator: GameNavigator,
    private readonly prepared: PreparedSemester,
  ) {
    this.standing = this.read();
    const latest = this.standing.floors.findLast(({ best }) => best);
    this.index =
      (this.standing.nextAfter(latest?.number ?? 0) ?? latest ?? prepared.floor).number - 1;
    this.findMissingPars();
  }

  /** The weeks on the left, the selected floor on the right, and the totals under them. */
  draw(canvas: Canvas): void {
    const { standing, prepared } = this;
    const { floors, semester } = standing;
    const floor = floors[this.index];
    drawTitleBar(canvas, semester.title ?? titleOf(prepared.spec), 'Transcript');
    const page = centred({ ...canvas.bounds, y: 1, height: canvas.height - 2 }, 150, 40);
    const list = {
      x: page.x + 1,
      y: page.y + 1,
      width: LIST_WIDTH,
      height: Math.max(1, page.height - 6),
    };
    const spacing =
      2 * semester.weeks.length - 1 <= list.height
        ? Math.min(3, Math.floor((list.height + 1) / semester.weeks.length))
        : 1;
    const first = windowStart(floor.week, Math.ceil(list.height / spacing), semester.weeks.length);
    for (
      let week = first;
      week < semester.weeks.length && (week - first) * spacing < list.height;
      week++
    )
      this.drawWeek(canvas, list.x, list.y + (week - first) * spacing, week);

    const side = {
      x: list.x + LIST_WIDTH + 1,
      y: list.y,
      width: page.width - LIST_WIDTH - 3,
      height: list.height,
    };
    const barrier = standing.barrierTo(floor.week);
    if (barrier) canvas.centredText(side, centred(side, 1, 1).y, 'Not open yet', { fg: 'soft' });
    else if (side.width >= 2 * floor.rows[0].length) {
      const board = new FloorBoard(canvas, side, {
        height: floor.rows.length,
        width: floor.rows[0].length,
      });
      board.drawFrame(page);
      board.drawMap(floor.rows);
    }
    const y = page.y + page.height - 4;
    const [name, ...lines] = this.describeSelected();
    canvas.centredText(page, y, name, { fg: 'bright', bold: true });
    lines.forEach((line, row) =>
      canvas.centredText(page, y + 1 + row, line, { fg: barrier ? 'warning' : 'accent' }),
    );
    canvas.centredText(page, y + 3, this.totals, { fg: 'prize', bold: true });
    drawHintBar(canvas, this.commands());
  }

  /** A tile for each floor, and the selected one in the footer. A second tap on one plays it. */
  form(): Form {
    const { standing, prepared } = this;
    const { floors, semester } = standing;
    const { rows, week } = floors[this.index];
    const items: Item[] = [];
    const floorAt = new Map<number, number>();
    for (const floor of floors) {
      if (floor.index === 0) items.push({ label: this.nameOfWeek(floor.week) });
      floorAt.set(items.length, floor.number - 1);
      const isOpen = !standing.barrierTo(floor.week);
      const { best, number } = floor;
      items.push({
        label: `${number}. ${nameOfFloor(floor)}${isOpen ? '' : ', not open yet'}`,
        detail: best ? describeBest(best) : isOpen ? String(number) : '–',
        ink: best ? GRADE_INKS[gradeOf(best, best.par)] : 'text',
        run: () => this.pick(number - 1),
      });
    }
    const selected = [...floorAt].find(([, index]) => index === this.index)?.[0];
    const select = (place: number): void => void (this.index = floorAt.get(place) ?? this.index);
    const size = { height: rows.length, width: rows[0].length };
    const picture: Illustration = (canvas, area) =>
      new FloorBoard(canvas, area, size).drawMap(rows);
    const [heading, ...lines] = this.describeSelected();
    return {
      title: semester.title ?? titleOf(prepared.spec),
      remark: this.totals.replaceAll('    ', ' · '),
      parts: [{ kind: 'list', layout: 'tiles', items, selected, select }],
      footer: [
        ...(standing.barrierTo(week) ? [] : [{ kind: 'picture', picture } as const]),
        textPart([{ heading }, ...lines]),
      ],
      commands: this.commands(),
    };
  }

  /** The arrows and the steps move among the floors. */
  onKey(key: string): void {
    const { floors } = this.standing;
    const step = directionOf(this.navigator.app.preferences.keymap.standardFor(key) ?? null);
    if (dispatch(this.commands(), key) || !step) return;
    const { week, index } = floors[this.index];
    const other = floors.findLast(
      (floor) => floor.week === week + step.rows && floor.index <= index,
    );
    this.index =
      step.rows === 0
        ? clamp(this.index + step.cols, 0, floors.length - 1)
        : (other?.number ?? this.index + 1) - 1;
  }

  /** Calls off the search for pars. */
  onClose(): void {
    this.closing.abort();
  }

  /** Selects a floor, or plays the one that is selected. */
  private pick(index: number): void {
    if (index === this.index) this.onKey('enter');
    else this.index = index;
  }

  /** The whole semester's figures. */
  private get totals(): string {
    const { standing } = this;
    return `Passed ${standing.passes} of ${standing.floors.length}    Skills kept ${standing.keptBefore()}    GPA ${standing.gpa}`;
  }

  /** Its number and its name. */
  private nameOfWeek(week: number): string {
    return `${week + 1} ${this.standing.semester.weeks[week].name ?? `Week ${week + 1}`}`;
  }

  /** The selected floor's name, and then what bars it, or how it went, or its note. */
  private describeSelected(): string[] {
    const floor = this.standing.floors[this.index];
    const [{ best }, barrier] = [floor, this.standing.barrierTo(floor.week)];
    const name = `${floor.number}. ${nameOfFloor(floor)}`;
    if (barrier || !best) return [name, barrier ?? floor.note ?? ''];
    const { hinted, par, unhinted } = best;
    return [
      name,
      `${describeGrade(best)}${hinted ? ' (with hints)' : ''}: ${describeMark(best)}. ${par ? describeNextGrade(best, par) : ''}`,
      unhinted ? `${gradeOf(unhinted, par)} (without hints): ${describeMark(unhinted)}.` : '',
    ];
  }

  /** The keys for the selected floor. */
  private commands(): Command[] {
    const { navigator, standing } = this;
    const { number, week, best } = standing.floors[this.index];
    const { app } = navigator;
    const back = [{ label: 'Back', run: () => undefined }];
    const watch = (key: string, label: string, game?: Escape): Command[] =>
      game
        ? [{ keys: [key], label, run: () => navigator.watch({ floor: number }, game.keys) }]
        : [];
    return [
      told('Arrows', 'select'),
      ...(standing.barrierTo(week)
        ? []
        : [{ keys: ['enter', ' '], label: 'play', run: () => navigator.goOn({ floor: number }) }]),
      ...watch('V', best?.unhinted ? 'watch best' : 'watch your best', best),
      ...watch('U', 'unhinted', best?.unhinted),
      ...(standing.hasGraduated
        ? [
            {
              keys: ['I'],
              label: 'Instructor',
              run: () => showDiploma(app, () => standing, back),
            },
          ]
        : []),
      { keys: ['escape'], label: 'menu', run: () => navigator.toMenu() },
      ...(app.host.staysOpen ? [] : [{ keys: ['Q'], label: 'quit', run: () => app.exit() }]),
    ];
  }

  /** A week's name, and a slot for each of its floors that there is room for. A second click on one plays it. */
  private drawWeek(canvas: Canvas, x: number, y: number, week: number): void {
    const { floors } = this.standing;
    const isOpen = !this.standing.barrierTo(week);
    const own = floors.filter((floor) => floor.week === week);
    const selected = floors[this.index];
    const name = `${week < 9 ? ' ' : ''}${this.nameOfWeek(week)}`;
    canvas.text(
      x,
      y,
      name,
      {
        fg: !isOpen ? 'faint' : selected.week === week ? 'bright' : 'text',
        bold: selected.week === week,
      },
      NAME_WIDTH,
    );
    const room = Math.floor((LIST_WIDTH - NAME_WIDTH - 1) / SLOT_WIDTH);
    const first = windowStart(selected.week === week ? selected.index : 0, room, own.length);
    own.slice(first, first + room).forEach(({ best, number }, slot) => {
      const rect = { x: x + NAME_WIDTH + slot * SLOT_WIDTH, y, width: SLOT_WIDTH, height: 1 };
      const isSelected = number === selected.number;
      const face = (best ? describeBest(best) : isOpen ? '·' : '-').padEnd(2);
      const fg = best ? GRADE_INKS[gradeOf(best, best.par)] : isOpen ? 'text' : 'faint';
      canvas.text(rect.x, y, isSelected ? `[${face}]` : ` ${face} `, {
        fg: isSelected && !best ? 'accent' : fg,
        bold: true,
        reverse: isSelected,
      });
      canvas.onClick(rect, () => this.pick(number - 1));
    });
    if (own.length > first + room) canvas.put(x + LIST_WIDTH - 1, y, '>', { fg: 'soft' });
  }

  /** How the player stands now. */
  private read(): Standing<Result> {
    return transcriptOf(this.navigator.app).standingIn(this.prepared.semester);
  }

  /** Grades the escapes that were left before the solver had answered. */
  private findMissingPars(): void {
    const { app } = this.navigator;
    const maps = this.standing.floors
      .filter(({ best }) => best && !best.par)
      .map(({ rows }) => rows);
    if (maps.length === 0) return;
    runTask(app.host.workers, 'solve', maps, this.closing).then(
      (pars) => {
        pars.forEach(
          (par, index) => typeof par === 'object' && transcriptOf(app).keepPar(maps[index], par),
        );
        this.standing = this.read();
        app.requestFrame(0);
      },
      // They are asked for again the next time.
      () => undefined,
    );
  }
}

/** As in "kept 1 in 12 turns". */
function describeMark({ kept, turns }: Mark): string {
  return `kept ${kept} in ${plural(turns, 'turn')}`;
}
