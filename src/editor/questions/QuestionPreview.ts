// Questions as a student sees them, which can be answered to see the marking.
import { clamp } from '../../core/geometry.js';
import type { Question } from '../../questions/Question.js';
import type { App } from '../../ui/App.js';
import type { Canvas } from '../../ui/draw/Canvas.js';
import { drawTitleBar } from '../../ui/draw/frame.js';
import { PictureCache } from '../../ui/PictureCache.js';
import type { Scene } from '../../ui/Scene.js';
import { dispatch, drawHintBar, type Command } from '../../ui/widgets/commands.js';
import { QuestionCard } from '../../ui/widgets/QuestionCard.js';
import { Examiner } from '../../modes/quiz/Examiner.js';
import { markingOf, questionViewOf } from '../../modes/quiz/quizView.js';

/** The key that shows a question. */
export function previewing(app: App, questions: readonly Question[], index: number): Command {
  const run = (): void => app.push(new QuestionPreview(app, questions, index));
  return { keys: ['V'], label: 'view', help: 'Show it as a student sees it', run };
}

/** After a marking it goes on to the next question. */
class QuestionPreview implements Scene {
  private readonly examiner: Examiner;
  private readonly images: PictureCache;
  private card: QuestionCard;
  private readonly commands: Command[] = [
    { keys: ['tab'], label: 'next', run: () => this.turnBy(1) },
    { keys: ['backtab'], run: () => this.turnBy(-1) },
    { keys: ['escape'], label: 'back', run: () => this.app.remove(this) },
  ];

  constructor(
    private readonly app: App,
    questions: readonly Question[],
    private index: number,
  ) {
    this.examiner = new Examiner(questions, 0, '');
    this.images = new PictureCache(app, undefined);
    this.card = this.ask();
  }

  /** In the same place as in play. */
  draw(canvas: Canvas): void {
    drawTitleBar(canvas, `Preview of question ${this.index + 1}`);
    this.card.draw(canvas, { ...canvas.bounds, y: 1, height: canvas.height - 2 });
    drawHintBar(canvas, [...this.card.commands(), ...this.commands]);
  }

  /** What is not the preview's own key is the card's. */
  onKey(key: string): void {
    if (!dispatch(this.commands, key)) this.card.onKey(key);
  }

  /** Shows another question. */
  private turnBy(by: number): void {
    this.index = clamp(this.index + by, 0, this.examiner.questions.length - 1);
    this.card = this.ask();
  }

  /** The card of the present question. */
  private ask(): QuestionCard {
    const { examiner, images } = this;
    examiner.ask(this.index + 1);
    const view = questionViewOf(examiner, { by: 'rule' }, []);
    const onAnswer = (input = ''): void => {
      const marked = examiner.mark(input);
      if (marked)
        this.card = new QuestionCard(
          view,
          markingOf(view, examiner, marked, ''),
          () => this.turnBy(1),
          images,
        );
    };
    return new QuestionCard(view, undefined, onAnswer, images);
  }
}
