// How the degree looks, and what it keeps.
import type { GameNavigator, GameRenderer, Painter } from '../../../engine/GameRenderer.js';
import type { Launcher, MenuEntry } from '../../../engine/Launcher.js';
import { ModeUi, type Guide, type Ledger, type Played } from '../../../engine/ModeUi.js';
import { CLIMB_KEY } from '../../../maze/rules.js';
import type { Files } from '../../../store/Files.js';
import type { App } from '../../../ui/App.js';
import type { Illustration } from '../../../ui/draw/Canvas.js';
import type { Scene } from '../../../ui/Scene.js';
import type { Item } from '../../../ui/widgets/List.js';
import { wrapParagraphs } from '../../../ui/widgets/paragraphs.js';
import { WAIT_KEY } from '../../rooms/Room.js';
import { FloorBoard } from '../../rooms/ui/FloorBoard.js';
import { PIECE_HELP } from '../../rooms/ui/pieceHelp.js';
import { CARDS } from '../cards.js';
import { DEPTHS, FEE, FULL_HAND } from '../FloorPlan.js';
import { HABITS } from '../habits.js';
import type { PreparedDegree } from '../rules.js';
import type { Run } from '../Run.js';
import { isDoomed, lastWayOut } from '../search/wayOut.js';
import { GIVE_UP_KEY, LIVES } from '../types.js';
import { describeDoom, describeInput, describeWayOut } from '../wording.js';
import { Career } from './Career.js';
import { endingText } from './ending.js';
import { chooseCourse, degreeSpec, startDailyDegree, startDegree, welcome } from './enrolling.js';
import { WAY_OUT_KEY } from './LossReview.js';
import { drawPieces, RunPainter } from './RunPainter.js';
import { RunRenderer } from './RunRenderer.js';
import { tipFor } from './tips.js';

const SKETCH = ['$.#..%', '.C#.#.', '@...V$'];

/** A run has a picture, a lobby and an ending of its own. */
export class DegreeUi extends ModeUi<PreparedDegree> {
  readonly help = [
    'THE DEGREE',
    `Climb ${DEPTHS} floors with ${LIVES} lives. A TA who is on or beside your cell, before its step or after it, catches you; diagonals are safe. A catch or the bell costs a life, and you retake that depth on a fresh floor with the hand that you came with.`,
    '',
    `You hold ${FULL_HAND} cards at most, and each is used once. At the end of each term, get beside the Instructor with ${FEE} and give them up. The rest stay yours. Each card that you take away from a floor scores a point, every time. Runs rank by depth, score and turns.`,
    '',
    ...PIECE_HELP,
    ...[CARDS, HABITS].flatMap((things) => [
      '',
      ...things.map(({ name, rule }) => `  ${name.padEnd(10)} ${rule}`),
    ]),
  ];
  override readonly keys = {
    [WAIT_KEY]: 'wait',
    [CLIMB_KEY]: 'climb',
    [GIVE_UP_KEY]: 'give up',
    [WAY_OUT_KEY]: 'way out',
  };

  /** A fresh run, and the day's. */
  override entries(launcher: Launcher): MenuEntry[] {
    const picture: MenuEntry['picture'] = (canvas, area) =>
      new FloorBoard(canvas, area, { height: SKETCH.length, width: SKETCH[0].length }).drawMap(
        SKETCH,
      );
    const line =
      'Fifteen floors, three lives and a hand of cards. Spend them on the TAs, or save them for the Instructor?';
    return [
      {
        shelf: 'front',
        label: 'The Degree',
        hotkey: 'F',
        line,
        picture,
        run: () => startDegree(launcher),
      },
      {
        shelf: 'today',
        label: 'Degree of the day',
        line: 'The same floors for everyone, all day long. Your first run counts.',
        picture,
        run: () => startDailyDegree(launcher),
      },
    ];
  }

  /** A fresh run, by way of the choices. */
  override sequelTo(_prepared: PreparedDegree, launcher: Launcher): Item {
    return { label: 'Another run', run: () => startDegree(launcher) };
  }

  /** The floor in play, with its cards. */
  override pictureOf({ room }: Run): Illustration {
    return (canvas, area) =>
      drawPieces(new FloorBoard(canvas, area, room, room.here), { room, marks: {} });
  }

  /** A newcomer is welcomed, and a graduate chooses a major and a year. */
  override lobbyFor(
    { spec, isChosen }: PreparedDegree,
    navigator: GameNavigator,
    play: () => void,
  ): Scene | undefined {
    const { app, launcher } = navigator;
    const career = Career.of(app);
    const back = (): void => navigator.toMenu();
    if (career.majors === 1) return career.best || isChosen ? undefined : welcome(app, play, back);
    if (isChosen || !navigator.isKept) return undefined;
    return chooseCourse(
      app,
      career,
      (options) => launcher.start(() => degreeSpec(spec.seed, options)),
      back,
    );
  }

  /** The board, with its previews and ways out. */
  override rendererFor(app: App, prepared: PreparedDegree, run: Run): GameRenderer {
    return new RunRenderer(app, prepared, run);
  }

  /** The board alone, which runs no search. */
  override painterFor(app: App, _prepared: PreparedDegree, run: Run): Painter {
    return new RunPainter(app, run);
  }

  /** The career hears of a run's end. Of the day's run it hears as each floor begins, so that to restart hides nothing. */
  override ledger(files: Files, warn: (message: string) => void, { spec }: PreparedDegree): Ledger {
    const isDaily = spec.generated?.isDaily === true;
    let unwritten: Played | undefined;
    const flush = (): void => {
      if (unwritten)
        new Career(files, warn).keep(unwritten.game as Run, hadHelp(unwritten), isDaily);
      unwritten = undefined;
    };
    return {
      note(played) {
        const { outcome, floorTurn } = played.game as Run;
        if (isDaily || outcome !== 'playing') unwritten = played;
        if (floorTurn <= 1 || outcome !== 'playing') flush();
      },
      flush,
    };
  }

  /** At a prompt each floor's tip, a lost position and the way out are told in words. */
  override guideFor(
    files: Files,
    warn: (message: string) => void,
    { spec }: PreparedDegree,
  ): Guide {
    const before = new Career(files, warn);
    let [toldTurn, isLost] = [0, false];
    return {
      instead: undefined,
      introduce: () => [
        'Play a card by its name and a direction, as in "swap right". Type x to look round.',
      ],
      comment({ game }) {
        const run = game as Run;
        if (run.turn === toldTurn) return [];
        const [wasLost, way] = [isLost && run.floorTurn > 0, run.loss && lastWayOut(run.loss)];
        [toldTurn, isLost] = [run.turn, wasLost || isDoomed(run)];
        return [
          ...(way && run.loss
            ? [
                `On the floor that you lost: ${describeWayOut(way, run.loss)} It goes: ${way.inputs.map(describeInput).join(', ')}.`,
              ]
            : []),
          ...(run.loss && run.isOnFloor
            ? ['You are now on a fresh floor, with the hand that you came with.']
            : []),
          ...(run.isOnFloor && run.floorTurn === 0 ? [tipFor(run)] : []),
          ...(isLost && !wasLost ? [describeDoom(GIVE_UP_KEY)] : []),
        ];
      },
      conclude: (played) => ({
        lines: wrapParagraphs(
          endingText(
            played.game as Run,
            hadHelp(played),
            spec.generated?.isDaily === true,
            before,
            new Career(files, warn),
          ),
          Number.MAX_SAFE_INTEGER,
        ),
        next: undefined,
      }),
    };
  }
}

/** Whether a run has had a hint, or was taken over from a recording. */
function hadHelp({ notes }: Played): boolean {
  return notes.hinted || notes.takenOver;
}
