// A screen at full size, filled as play might fill it.
import { RandomStream } from '../../core/RandomStream.js';
import type { ShownElement } from '../../core/view.js';
import type { Canvas } from '../../ui/draw/Canvas.js';
import { CAPTION_ROWS, drawCaptions, drawElements } from '../../ui/draw/elementScreen.js';
import { drawTitleBar } from '../../ui/draw/frame.js';
import type { Scene } from '../../ui/Scene.js';
import { dispatch, drawHintBar, type Command } from '../../ui/widgets/commands.js';
import { LetterDealer } from '../../modes/letters/LetterDealer.js';
import { RuleRunner } from '../../modes/scenario/RuleRunner.js';
import type { Screen } from '../../modes/letters/LetterGame.js';
import type { Scenario } from '../../modes/scenario/Scenario.js';
import { shownElements } from '../../modes/letters/screenView.js';
import { freshSituation } from '../../modes/scenario/Situation.js';
import { Vocabulary } from '../../modes/letters/Vocabulary.js';
import type { ScenarioBench } from '../scenario/Draft.js';

/** One way that a screen could look, and what it would say. It works for an unfinished scenario too. */
export function sampleOf(
  scenario: Scenario,
  screen: Screen,
  sample = 0,
): { elements: ShownElement[]; captions: string[] } {
  const random = RandomStream.named('preview', sample);
  const vocabulary = new Vocabulary(scenario);
  const situation = { ...freshSituation(), place: screen.name };
  const runner = new RuleRunner(
    scenario,
    situation,
    new LetterDealer(scenario, vocabulary, () => random),
    random,
    undefined,
  );
  const asked = screen.onShow.filter(({ type }) => type === 'say');
  if (vocabulary.letters.length > 0) runner.perform([{ type: 'choose-target' }, ...asked]);
  return {
    elements: shownElements(screen, situation.fills, vocabulary),
    captions: runner.speech.map(({ text }) => text),
  };
}

/** Shows the screen as the child will see it. */
export class PreviewScene implements Scene {
  private sample = 0;
  private readonly commands: Command[] = [
    { keys: [' '], label: 'other letters', run: () => this.sample++ },
    { keys: ['escape', 'V', 'enter'], label: 'back', run: () => this.bench.app.remove(this) },
  ];

  constructor(
    private readonly bench: ScenarioBench,
    private readonly screen: Screen,
  ) {}

  /** In the same places as in play. */
  draw(canvas: Canvas): void {
    const { elements, captions } = sampleOf(this.bench.draft.scenario, this.screen, this.sample);
    const stage = { ...canvas.bounds, y: 1, height: Math.max(0, canvas.height - 2 - CAPTION_ROWS) };
    drawTitleBar(canvas, `Preview of ${this.screen.name}`);
    drawElements(canvas, stage, elements, this.bench.pictures);
    drawCaptions(
      canvas,
      { ...stage, y: 1 + stage.height, height: CAPTION_ROWS },
      captions,
      captions.length,
    );
    drawHintBar(canvas, this.commands);
  }

  /** Draws other letters, or returns. */
  onKey(key: string): void {
    dispatch(this.commands, key);
  }
}
