// The scenario's title, language and round, and where it starts.
import { ListPane } from '../ListPane.js';
import { askChoice, askNumbers, askText } from '../../ui/widgets/ask.js';
import type { Command } from '../../ui/widgets/commands.js';
import type { Item } from '../../ui/widgets/List.js';
import { placesOf, type Draft } from './Draft.js';
import { setFields } from './scenarioEdits.js';
import { NEWEST_VERSION } from '../../modes/scenario/Scenario.js';

/** A row for each top-level value. */
export class AboutPane extends ListPane<Draft> {
  /** Only the list's own. */
  commands(): Command[] {
    return [this.enter('change')];
  }

  /** The file's path. */
  protected heading(): string {
    return this.bench.file.path ?? 'Not saved yet';
  }

  /** The values, with their defaults where they are left out. */
  protected items(): Item[] {
    const { bench } = this;
    const { title, start, clips, language, round, reward, version = 1 } = bench.draft.scenario;
    const places = placesOf(bench.draft);
    const starts = places.map((name, index) => ({
      label: name,
      run: () =>
        bench.edit('change the start', setFields({ start: index === 0 ? undefined : name })),
    }));
    const typed = (
      label: string,
      field: 'title' | 'clips' | 'language' | 'reward',
      value: string | undefined,
      question: string,
    ): Item => ({
      label,
      detail: value ?? 'none',
      run: () =>
        askText(bench.app, label, question, value, (text) =>
          bench.edit(`change the ${field}`, setFields({ [field]: text || undefined })),
        ),
    });
    return [
      typed('Title', 'title', title, 'What is the game called?'),
      {
        label: 'Play starts at',
        detail: start ?? places[0],
        run: () => askChoice(bench.app, 'Play starts at', starts),
      },
      typed(
        'Folder of clips',
        'clips',
        clips,
        'Which folder, beside the file, holds the recorded clips?',
      ),
      typed(
        'Language',
        'language',
        language,
        "What is the code of the voice's language, such as en, es or ru?",
      ),
      {
        label: 'Questions in a round',
        detail: String(round ?? 'no end'),
        run: () =>
          askNumbers(
            bench.app,
            'Round',
            'After how many questions does the reward come? Type 0 for never.',
            [round ?? 10],
            ([count]) => bench.edit('change the round', setFields({ round: count || undefined })),
          ),
      },
      typed('Said with the reward', 'reward', reward, 'What is said at the end of a round?'),
      ...(version < NEWEST_VERSION
        ? [
            {
              label: `Use the rules of version ${NEWEST_VERSION}`,
              detail: 'players, any alphabet',
              run: () => bench.edit('change the version', setFields({ version: NEWEST_VERSION })),
            },
          ]
        : []),
    ];
  }
}
