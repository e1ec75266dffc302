// What a child chooses before a game, by pictures: who is playing, and which words.
import { InputError, messageOf } from '../../../core/text/InputError.js';
import { capitalized } from '../../../core/text/phrases.js';
import { illustrationOf } from '../../../ui/draw/pictures.js';
import {
  childNamed,
  freePortraits,
  readChildren,
  updateChild,
  type Child,
} from '../progress/progress.js';
import { PictureCache } from '../../../ui/PictureCache.js';
import type { App } from '../../../ui/App.js';
import type { Scene } from '../../../ui/Scene.js';
import { PictureMenu, type Card } from '../../../ui/widgets/PictureMenu.js';
import { Prompt } from '../../../ui/widgets/Prompt.js';
import type { GameNavigator } from '../../../engine/GameRenderer.js';
import { nameIn } from '../../../engine/playerNames.js';
import { isLetterGame, type PreparedGame } from '../../../engine/Rules.js';
import { languageOf } from '../languages.js';
import { hasNewRules, type LetterGame, type Word } from '../LetterGame.js';
import { progressCommands } from '../progress/showProgress.js';
import { picturesOf } from '../screenView.js';

const LONGEST_NAME = 25;

/** A prepared game, with what its lobby shows. */
interface WithLetters extends PreparedGame {
  readonly scenario: LetterGame;
  readonly categories: readonly { name: string; example: Word }[];
}

/** The first choice that has not been made, if any is left. `play` starts the game as it is. */
export function lobbyOf(
  prepared: WithLetters,
  navigator: GameNavigator,
  play: () => void,
): Scene | undefined {
  const { spec, scenario, categories } = prepared;
  const { app } = navigator;
  const { phrases } = languageOf(scenario.language);
  const choose = (options: object) => (): void => navigator.goOn({ ...spec.options, ...options });
  const menu = (title: string, cards: readonly Card[], onEscape?: () => void): Scene => {
    const closing = new AbortController();
    const voice =
      app.preferences.hasSound && hasNewRules(scenario)
        ? app.host.sound.voice({ language: scenario.language })
        : undefined;
    const leave = (): void => (onEscape ? (app.remove(scene), onEscape()) : app.leave(scene));
    const scene: Scene = new PictureMenu(app, {
      title,
      cards,
      images: new PictureCache(app, navigator.path, closing.signal),
      commands: [
        ...(title === phrases.who ? progressCommands(app) : []),
        { keys: ['escape'], label: onEscape ? undefined : 'leave', run: leave },
      ],
      onClose: () => (closing.abort(), voice?.stop()),
    });
    voice?.say([{ text: title, pieces: [title] }]);
    return scene;
  };
  if (
    isLetterGame(prepared) &&
    (hasNewRules(scenario) || (navigator.isShared && prepared.lesson.isCounted)) &&
    navigator.isKept &&
    spec.options.player === undefined
  ) {
    const children = childrenIn(app);
    const greet = (player: string): void => {
      const [goOn, startAnew] = [navigator.wayBackFor(player), choose({ player })];
      if (!goOn) return startAnew();
      app.push(
        menu(player, [
          { label: phrases.goOn, drawing: 'play', run: goOn },
          { label: phrases.again, drawing: 'star', run: startAnew },
        ]),
      );
    };
    const welcome = (picture: string): Card => ({
      label: capitalized(picture),
      drawing: picture,
      run: () =>
        askName(app, picture, children, greet, () =>
          app.push(lobbyOf(prepared, navigator, play) as Scene),
        ),
    });
    const portraits = freePortraits(children).slice(0, 8).map(welcome);
    const known = children.flatMap(({ name, picture, isUnnamed }) =>
      isUnnamed ? [] : [{ label: name, drawing: picture, run: () => greet(name) }],
    );
    const newcomer = {
      label: phrases.newPlayer,
      drawing: 'plus',
      run: () => app.push(menu(phrases.who, portraits)),
    };
    return menu(phrases.who, known.length > 0 ? [...known, newcomer] : portraits);
  }
  if (categories.length === 0 || spec.options.category !== undefined) return undefined;
  const cards = categories.map(({ name, example }) => ({
    label: capitalized(name),
    ...picturesOf(example),
    run: choose({ category: name }),
  }));
  return menu(phrases.which, [{ label: phrases.all, drawing: 'star', run: play }, ...cards], play);
}

/** The children so far. If they cannot be read, that is a warning. */
function childrenIn(app: App): Child[] {
  try {
    return readChildren(app.host.files);
  } catch (error) {
    app.warn(messageOf(error));
    return [];
  }
}

/** Asks what a new child is called, and keeps the child. Enter alone names them after their picture. */
function askName(
  app: App,
  picture: string,
  children: readonly Child[],
  onNamed: (name: string) => void,
  onCancel: () => void,
): void {
  const onAccept = (typed: string): void => {
    const name = nameIn(typed) ?? capitalized(picture);
    if (children.includes(childNamed(children, name).child))
      throw new InputError(`There is a ${name} already.`);
    try {
      updateChild(app.host.files, name, (child) => ({ ...child, picture }));
    } catch (error) {
      app.warn(`Progress not kept: ${messageOf(error)}`);
    }
    onNamed(name);
  };
  const text = (): string[] => [
    `Type the child's name, or leave it empty for "${capitalized(picture)}".`,
  ];
  app.push(
    new Prompt(app, {
      title: 'A new player',
      picture: illustrationOf({ drawing: picture }),
      text,
      limit: LONGEST_NAME,
      labels: ['play', 'back'],
      onAccept,
      onCancel,
    }),
  );
}
