// The menu's Expedition: choosing a weapon and a name.
import { capitalized } from '../../core/text/phrases.js';
import { BALANCE } from '../../modes/expedition/balance.js';
import { WEAPONS, type Weapon } from '../../modes/expedition/weapons.js';
import { EXPEDITION_TITLE } from '../../modes/modes.js';
import { MAX_NAME_LENGTH } from '../../recording/records.js';
import { drawSeed } from '../../store/seeds.js';
import { Dialog } from '../../ui/widgets/Dialog.js';
import { Prompt } from '../../ui/widgets/Prompt.js';
import type { Shell } from '../Shell.js';
import { startGame } from './newGames.js';

const BEST_AGAINST: Readonly<Record<Weapon, string>> = {
  sword: 'liches',
  bow: 'goblins',
  staff: 'trolls',
};

/** Asks for a weapon, then for a name, and starts. */
export function setUpExpedition(app: Shell): void {
  const items = WEAPONS.map((weapon) => {
    const { hit, damage } = BALANCE.weapons[weapon];
    return {
      label: capitalized(weapon),
      detail: `${damage} damage, hits ${Math.round(100 * hit)}%, best against ${BEST_AGAINST[weapon]}`,
      run: () => askForName(app, weapon),
    };
  });
  const text = [
    'Climb out of the caves under the CS building. Light every rune on a level to open its way out. Choose a weapon:',
  ];
  app.push(
    new Dialog(app, { title: 'Expedition', width: 64, text: () => text, items: () => items }),
  );
}

/** The name is offered again if the game becomes a record. */
function askForName(app: Shell, weapon: Weapon): void {
  const spec = {
    mode: 'expedition',
    seed: drawSeed(),
    title: EXPEDITION_TITLE,
    options: { weapon },
    sources: {},
  };
  app.push(
    new Prompt(app, {
      title: 'Expedition',
      text: () => ['What is your name? You may leave it empty.'],
      limit: MAX_NAME_LENGTH,
      labels: ['start', 'back'],
      onAccept: (name) => startGame(app, () => spec, { name: name.trim() || undefined }),
      onCancel: () => setUpExpedition(app),
    }),
  );
}
