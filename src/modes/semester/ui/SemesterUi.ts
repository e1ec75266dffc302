// How the semester looks, and what it keeps.
import { plural } from '../../../core/text/phrases.js';
import { positionOf } from '../../../maze/movement.js';
import { CLIMB_KEY, DEMONSTRATE_KEY } from '../../../maze/rules.js';
import { titleOf, TOUR } from '../../../store/catalogue.js';
import type { Files } from '../../../store/Files.js';
import type { App } from '../../../ui/App.js';
import type { Illustration } from '../../../ui/draw/Canvas.js';
import type { Scene } from '../../../ui/Scene.js';
import { ModeUi, type Guide, type Ledger } from '../../../engine/ModeUi.js';
import type { Launcher, MenuEntry } from '../../../engine/Launcher.js';
import type { GameNavigator, GameRenderer } from '../../../engine/GameRenderer.js';
import type { GameSpec } from '../../../engine/Rules.js';
import { RESTART_KEY, UNDO_KEY, type Attempt } from '../Attempt.js';
import { floorsOf, nameOfFloor } from '../file/Semester.js';
import { PASSES_TO_GO_ON, type Standing } from '../grades.js';
import { CALM_TURNS, WAIT_KEY } from '../../rooms/Room.js';
import type { PreparedSemester } from '../rules.js';
import { bestOf } from '../solver/measures.js';
import type { Answer } from '../solver/solveFloor.js';
import { drawRoom } from '../../rooms/ui/drawRoom.js';
import { FloorBoard } from '../../rooms/ui/FloorBoard.js';
import { PIECE_HELP } from '../../rooms/ui/pieceHelp.js';
import { FloorRenderer } from './FloorRenderer.js';
import { playDaily } from './dailyFloor.js';
import { describeGrade, diplomaLines, progressLines, reportLines } from './report.js';
import { isTour } from './tour.js';
import { Transcript, type Result } from './Transcript.js';
import { TranscriptScene } from './TranscriptScene.js';

/** For the menu. They show the pieces, and give no floor away. */
const SKETCHES = [
  ['@.#$', '.O.C', '#..^'],
  ['$1#C', '@.#.', '.O1^'],
  ['@..<', '#$#.', '###^'],
];

/** Its floors have a picture, an ending and a transcript of their own. */
export class SemesterUi extends ModeUi<PreparedSemester> {
  readonly help = [
    'THE SEMESTER',
    `Take the skills up the ladder. Nothing is left to chance. A TA who is on or beside your cell, before its step or after it, catches you; diagonals are safe. Appeasing spends a skill, and freezes the TAs for ${CALM_TURNS - 1} moves, in which you can walk through them; the last of those is safe too. TAs act in the order in which they stood at the start: the top row first, from the left.`,
    '',
    `Any escape is a C, one that keeps as many skills as can be kept is a B, and a B in par is an A. ${PASSES_TO_GO_ON} passes open the next week.`,
    '',
    ...PIECE_HELP,
  ];
  override readonly keys = {
    [WAIT_KEY]: 'wait',
    [UNDO_KEY]: 'undo',
    [CLIMB_KEY]: 'climb',
    [DEMONSTRATE_KEY]: 'appease',
    [RESTART_KEY]: 'restart',
  };

  /** The campaign, the day's floor, and the tour. */
  override entries(launcher: Launcher): MenuEntry[] {
    return [
      {
        shelf: 'front',
        label: 'The Semester',
        hotkey: 'A',
        line: 'Fifty puzzles in ten weeks. Nothing is left to chance, so outwit the TAs.',
        picture: sketch(SKETCHES[0]),
        run: () => launcher.playBundled(),
      },
      {
        shelf: 'today',
        label: 'Floor of the day',
        hotkey: 'D',
        line: 'The same puzzle for everyone, all day long.',
        picture: sketch(SKETCHES[1]),
        run: () => playDaily(launcher),
      },
      {
        shelf: 'start',
        label: TOUR.name,
        hotkey: 'G',
        line: TOUR.line,
        picture: sketch(SKETCHES[2]),
        run: () => launcher.playBundled(TOUR.file),
      },
    ];
  }

  /** The week, and the floor's name. */
  override headingOf({ semester, floor, spec }: PreparedSemester): string {
    const week = semester.weeks[floor.week].name;
    const place =
      semester.weeks.length > 1
        ? `Week ${floor.week + 1}${week ? `: ${week}` : ''}`
        : (week ?? semester.title ?? titleOf(spec));
    if (spec.generated) return place;
    const isNumbered = floor.name && floorsOf(semester).length > 1;
    return `${place} · ${isNumbered ? `${floor.number}. ` : ''}${nameOfFloor(floor)}`;
  }

  /** The floor, with its own pieces. */
  override pictureOf({ room }: Attempt): Illustration {
    return (canvas, area) =>
      drawRoom(new FloorBoard(canvas, area, room, positionOf(room.student)), room, {});
  }

  /** The transcript, unless a floor was asked for, there is only one, or it is the tour. */
  override lobbyFor(prepared: PreparedSemester, navigator: GameNavigator): Scene | undefined {
    const isWanted = !prepared.isFloorChosen && floorsOf(prepared.semester).length > 1;
    return isWanted && !isTour(navigator) ? new TranscriptScene(navigator, prepared) : undefined;
  }

  /** The board of pictures. */
  override rendererFor(app: App, prepared: PreparedSemester, attempt: Attempt): GameRenderer {
    return new FloorRenderer(app, prepared, attempt);
  }

  /** Each escape goes into the transcript at once. */
  override ledger(
    files: Files,
    warn: (message: string) => void,
    { spec, floor }: PreparedSemester,
  ): Ledger {
    return {
      note({ game, notes }) {
        if (game.outcome !== 'escaped') return;
        const transcript = Transcript.open(files, warn);
        transcript.keep(floor.rows, (game as Attempt).keys, notes.hinted || notes.takenOver);
        if (spec.generated?.isDaily) transcript.keepDay(spec.seed);
      },
      flush: () => undefined,
    };
  }

  /** At a prompt the grade, the totals and the next floor are told in words. */
  override guideFor(
    files: Files,
    warn: (message: string) => void,
    prepared: PreparedSemester,
  ): Guide {
    const { semester, floor, isFloorChosen } = prepared;
    const transcript = Transcript.open(files, warn);
    const read = (): Standing<Result> => transcript.standingIn(semester);
    const before = read();
    let par: Answer = 'unknown';
    const optionsAfter = (number: number): GameSpec['options'] | undefined => {
      const next = read().nextAfter(number);
      return next && { floor: next.number };
    };
    return {
      instead: isFloorChosen
        ? undefined
        : optionsAfter(before.floors.findLast(({ best }) => best)?.number ?? 0),
      introduce() {
        par = bestOf(floor.rows);
        return typeof par === 'object'
          ? [`Par is ${par.turns} turns, with ${plural(par.kept, 'skill')} kept.`]
          : [];
      },
      conclude({ game, notes }) {
        const hinted = notes.hinted || notes.takenOver;
        const { held: kept, turn: turns } = (game as Attempt).state;
        if (typeof par === 'object') transcript.keepPar(floor.rows, par);
        const after = read();
        const lines = [
          `Grade ${describeGrade({ kept, turns, hinted, par: typeof par === 'object' ? par : undefined })}.`,
          ...reportLines({ kept, turns }, par, hinted),
          ...progressLines(before, after, floor),
          `Passed ${after.passes} of ${after.floors.length}, skills kept ${after.keptBefore()}, GPA ${after.gpa}.`,
          ...(after.floors.length > 1 && after.hasGraduated && !before.hasGraduated
            ? diplomaLines(after)
            : []),
        ];
        return { lines, next: optionsAfter(floor.number) };
      },
    };
  }
}

/** The picture of a floor. */
function sketch(rows: readonly string[]): MenuEntry['picture'] {
  return (canvas, area) =>
    new FloorBoard(canvas, area, { height: rows.length, width: rows[0].length }).drawMap(rows);
}
