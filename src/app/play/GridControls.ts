// The key table of a game on a grid, and the aids that are not part of the game itself.
import type { StepResult } from '../../core/Game.js';
import { directionOf, type Position } from '../../core/geometry.js';
import { meaningOf } from '../../core/text/wording.js';
import type { GridView } from '../../core/view.js';
import { isBotPlayable, isQuiz, type Bot } from '../../engine/Rules.js';
import type { Recorder } from '../../recording/Recorder.js';
import { faceOf } from '../../ui/grid/Viewport.js';
import type { Command } from '../../ui/widgets/commands.js';
import { confirm } from '../../ui/widgets/Dialog.js';
import { Reader } from '../../ui/widgets/Reader.js';
import type { GameApp } from '../GameApp.js';
import type { GridPainter } from '../screen/GridPainter.js';
import { OverviewScene } from './OverviewScene.js';
import { describeInSight, NOTHING_IN_SIGHT } from '../screen/surroundings.js';
import { quitCommand } from './quitCommand.js';
import { run, seekQuestion, travel, type Journey } from './travel.js';

/** Stands for any character that is bound to nothing, in a game whose rules may listen for one. */
const UNKNOWN_KEY = '_';

/** What the controls ask of the scene that they belong to. */
export interface ControlledScene {
  play(input: string): StepResult;
  atCostOfRank(help: string, give: () => void): void;
  /** The mode's own aids, if it has them in place of the usual ones. */
  ownAids(): Command[] | undefined;
  help(): void;
  askToQuit(): void;
}

/** Turns keys and clicks into a game's inputs. */
export class GridControls {
  private bot: Bot | undefined;
  private isAboutToRun = false;

  constructor(
    private readonly app: GameApp,
    private readonly recorder: Recorder,
    private readonly painter: GridPainter,
    private readonly scene: ControlledScene,
  ) {}

  /** Its commands under the keys that the player has bound them to. Each gives its key to `press`. */
  asBound(view: GridView, press: (key: string) => void): Command[] {
    return this.commands(view).map((command) => {
      const pressed = this.app.preferences.keymap.pressedFor(command.keys.join(''));
      const shown = command.shown ?? (command.keys.length > 1 ? pressed : undefined);
      return { ...command, keys: [...pressed], shown, run: press };
    });
  }

  /** The game's own keys, and the aids whose keys it leaves free, all by their standard keys. */
  private commands(view: GridView): Command[] {
    const { painter, scene } = this;
    const hint = {
      keys: ['H'],
      label: 'hint',
      help: "Show the bot's next move and route; the game is then not ranked",
      run: () => scene.atCostOfRank("Seeing the bot's move", () => this.hint(view)),
    };
    const next = {
      keys: ['G'],
      label: 'next',
      help: 'Walk on to the next question, and stop at danger',
      run: () => this.follow(seekQuestion(this.recorder)),
    };
    const own = view.keys.map(({ keys, label, help, isIdle, isDirected }) => ({
      keys: [...keys],
      label,
      isIdle,
      isDirected,
      help,
      run: (key: string) => this.playUnlessInDoubt(key),
    }));
    const aids: Command[] = scene.ownAids() ?? [
      ...(isQuiz(this.recorder.prepared) ? [next] : []),
      ...(view.lookHelp
        ? [
            {
              keys: ['X'],
              label: 'look',
              help: view.lookHelp,
              run: () => this.look(view),
            },
          ]
        : []),
      {
        keys: ['O'],
        label: 'danger',
        help: 'Mark where a step would (x) or could (?) end badly',
        run: () => (painter.showsDanger = !painter.showsDanger),
      },
      {
        keys: ['M'],
        label: 'map',
        help: 'Show the whole level',
        run: () => this.app.push(new OverviewScene(this.app, view, painter.art)),
      },
      ...(isBotPlayable(this.recorder.prepared) ? [hint] : []),
      {
        keys: ['R'],
        label: 'run',
        help: 'Then a direction: run to a wall, a side passage or danger',
        run: () => this.prepareToRun(),
      },
    ];
    return [
      ...own,
      ...[...aids, ...painter.commands()].filter(
        ({ keys: [key] }) => !own.some(({ keys }) => keys.includes(key)),
      ),
      { keys: ['?'], label: 'help', help: 'Show this help', run: () => scene.help() },
      quitCommand(this.app.host, ['Q'], () => scene.askToQuit()),
    ];
  }

  /** Carries out a key as the player has bound it. Any key but a direction calls off a run. */
  onKey(view: GridView, pressed: string): void {
    const commands = this.commands(view);
    const key = this.app.preferences.keymap.standardFor(
      pressed,
      commands.flatMap(({ keys }) => keys),
    );
    const direction = directionOf(key ?? null);
    const runs = this.isAboutToRun && direction;
    const command = commands.find(({ keys }) => key && keys.includes(key));
    this.isAboutToRun = false;
    if (runs) this.follow(run(this.recorder, direction));
    else if (key && command) command.run(key);
    else if ([...pressed].length === 1) {
      if (view.hearsAnyKey) this.scene.play(UNKNOWN_KEY);
      if (/\p{L}/u.test(pressed) && !this.recorder.view.cues?.fired.length)
        this.painter.log.add(
          `"${pressed}" is not a key here. Use the arrows, or set keys in the menu's Settings.`,
        );
    }
  }

  /** Calls off a run that is waiting for its direction. Returns whether there was one. */
  callOffRun(): boolean {
    const wasWaiting = this.isAboutToRun;
    this.isAboutToRun = false;
    if (wasWaiting) this.painter.log.add('Never mind.');
    return wasWaiting;
  }

  /** Walks towards a cell that was clicked. */
  travelTo(cell: Position): void {
    this.follow(travel(this.recorder, cell));
  }

  /** Plays an input at once or, where there is a question about it, after a yes. */
  playUnlessInDoubt(input: string): void {
    const { view } = this.recorder;
    const question = view.kind === 'grid' && view.doubtOf?.(input);
    if (!question) return void this.scene.play(input);
    confirm(this.app, 'Are you sure?', question, () => this.scene.play(input));
    // Steps that were typed ahead would move the selection to Yes.
    const { gate, preferences } = this.app;
    gate.close((key) => directionOf(preferences.keymap.standardFor(key) ?? null) !== undefined);
  }

  /** The next key, if it is a direction, will run. */
  private prepareToRun(): void {
    this.isAboutToRun = true;
    this.painter.log.add('Run which way?');
  }

  /** Plays a journey's keys as ordinary steps, until it ends or something out of the routine happens, and says why. */
  private follow(journey: Journey): void {
    const { routineEvents } = this.app.modeUis.of(this.recorder.prepared);
    let leg = journey.next();
    for (; !leg.done; leg = journey.next()) {
      const { events } = this.scene.play(leg.value);
      if (
        events.some(({ type }) => !routineEvents.includes(type)) ||
        this.recorder.view.cues?.fired.length
      )
        return;
    }
    if (leg.value) this.painter.log.add(leg.value);
  }

  /** Lists whatever in sight bears a closer look. It takes no turn. */
  private look(view: GridView): void {
    const hasFaces = !('showForm' in this.app.host.display);
    const lines = describeInSight(view).map(({ tile, text }) =>
      hasFaces ? `  ${faceOf(tile)}  ${text}` : text,
    );
    if (lines.length > 0) this.app.push(new Reader(this.app, 'In sight', lines));
    else this.painter.log.add(NOTHING_IN_SIGHT);
  }

  /** Shows what the fair bot would do. */
  private hint(view: GridView): void {
    const { prepared, game } = this.recorder;
    if (!isBotPlayable(prepared)) return;
    this.bot ??= prepared.botFor(game);
    const key = this.bot.nextKey();
    const meaning = meaningOf(key, view);
    this.painter.route = this.bot.route();
    this.painter.log.age();
    this.painter.log.add(
      `Hint: press ${this.app.preferences.keymap.pressedFor(key)} (${meaning}).`,
    );
  }
}
