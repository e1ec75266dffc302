// A classic maze that stops short of a pickup, a catch and a pass, as each hangs on a question.
import type { GameEvent } from '../../core/Game.js';
import type { Position } from '../../core/geometry.js';
import { Maze } from '../../maze/Maze.js';
import type { MazeEvent } from '../../maze/mazeTypes.js';
import { SKILLS_TO_PASS } from '../../maze/rules.js';
import type { Occasion, QuizEvent } from './occasions.js';

/** Where it stops, the turn ends with a `question` event. `carryOn` then does what the classic game would have. */
export class QuizMaze extends Maze<QuizEvent> {
  /** Whether an occasion of a kind brings a question now. */
  asks: (by: Occasion['by']) => boolean = () => false;

  /** Gives the skill, makes the catch or lets the student out. Returns what came of it. */
  carryOn(occasion: Occasion): MazeEvent[] {
    const events: MazeEvent[] = [];
    if (occasion.by === 'skill') super.collectSkill(events);
    if (occasion.by === 'ta') super.catchStudent(events, occasion.cell);
    if (occasion.by === 'instructor') super.grade(events);
    return events;
  }

  /** The skill stays until it is earned. */
  protected override collectSkill(events: MazeEvent[]): void {
    if (!this.stopsFor({ by: 'skill' }, events)) super.collectSkill(events);
  }

  /** The student may yet be let off. */
  protected override catchStudent(events: MazeEvent[], cell: Position): void {
    if (!this.stopsFor({ by: 'ta', cell }, events)) super.catchStudent(events, cell);
  }

  /** A student with too few skills fails unasked. */
  protected override grade(events: MazeEvent[]): void {
    if (isStopped(events)) return;
    if (this.state.held < SKILLS_TO_PASS || !this.stopsFor({ by: 'instructor' }, events))
      super.grade(events);
  }

  /** The TAs wait while a skill's question is asked. */
  protected override playTas(events: MazeEvent[]): void {
    if (!isStopped(events)) super.playTas(events);
  }

  /** Whether an occasion brings a question. If it does, its event is added. */
  private stopsFor(occasion: Occasion, events: (MazeEvent | QuizEvent)[]): boolean {
    if (!this.asks(occasion.by)) return false;
    events.push({ type: 'question', ...occasion });
    return true;
  }
}

/** Whether a turn has come to a question already. */
function isStopped(events: readonly GameEvent[]): boolean {
  return events.some(({ type }) => type === 'question');
}
