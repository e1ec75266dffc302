// A person's controls in a storm: keys and the mouse, turned into its inputs.
import type { StepResult } from '../../../core/Game.js';
import type { App } from '../../../ui/App.js';
import type { Form } from '../../../ui/Form.js';
import type { Mouse } from '../../../ui/Host.js';
import { told, type Command } from '../../../ui/widgets/commands.js';
import type { Item } from '../../../ui/widgets/List.js';
import type { RealTimeControls, Painter } from '../../../engine/GameRenderer.js';
import { aimInput, CHOICE_KEYS, fireInput, moveInput, STOP_KEY, THUNDER_KEY } from '../inputs.js';
import { bearingOf } from '../world/space.js';
import type { Storm } from '../Storm.js';
import { FLARE_TICKS } from './draw/drawSpells.js';
import { Latch } from './Latch.js';
import { ManualScene } from './manual/ManualScene.js';
import { OfferCards } from './OfferCards.js';
import { Steering } from './Steering.js';
import { StormPainter } from './StormPainter.js';

/** The keys that can be rebound, besides the steps. */
export const STORM_KEYS = { thunder: THUNDER_KEY, autoFire: 'F', stop: 'X', manual: 'M' } as const;
/** The standard keys, and the keypad's corners with its digits on or off. */
const BEARINGS = new Map(
  Object.entries({
    W: 0,
    D: 90,
    S: 180,
    A: 270,
    9: 45,
    3: 135,
    1: 225,
    7: 315,
    pageup: 45,
    pagedown: 135,
    end: 225,
    home: 315,
  }),
);
const STOP_KEYS = [STORM_KEYS.stop, STOP_KEY, '5'];

/** It keeps what the player wants, and plays only the inputs by which the game differs from that. */
export class StormControls implements RealTimeControls {
  readonly painter: Painter;
  private readonly picture: StormPainter;
  private readonly steering = new Steering();
  private cards: OfferCards | undefined;
  private pointer: Mouse | undefined;
  private isButtonDown = false;
  private readonly autoFire = new Latch();
  /** Set from a press to the next tick, so that even the shortest tap acts for one. */
  private isPressFresh = false;

  constructor(
    private readonly app: App,
    private readonly storm: Storm,
    private readonly play: (input: string) => StepResult,
  ) {
    const picture = (this.picture = new StormPainter(app, storm));
    this.painter = {
      witness: (result) => picture.witness(result),
      board: (log) => picture.board(log),
      draw: (canvas, log) => {
        picture.draw(canvas, log);
        this.offerCards()?.draw(canvas);
      },
    };
    // The button's fire is aimed by hand, so a wand that aims and fires by itself was left on auto-fire.
    const { wand, turn } = storm.arena;
    this.autoFire.isOn = wand.isFiring && wand.isAuto;
    const how = app.host.display.isTouched
      ? 'Hold a finger on the cave to fire'
      : `Fire with the mouse button or ${app.preferences.keymap.pressedFor(STORM_KEYS.autoFire)}`;
    if (turn === 0) picture.tell(`${how}. Follow the arrow, and touch the rune.`, 8);
  }

  /** While the cards of an upgrade are showing, which is once the rune's flare has played out. */
  get isWaiting(): boolean {
    const { offers, arena } = this.storm;
    const isFlaring = arena.traces.some(
      ({ kind, turn }) => kind === 'flare' && arena.turn - turn < FLARE_TICKS,
    );
    return offers.length > 0 && !isFlaring;
  }

  /** They say whether keys are held, or set a heading. */
  commands(): Command[] {
    const { keymap } = this.app.preferences;
    const bound = (key: string, label: string | undefined, help: string): Command => {
      const pressed = keymap.pressedFor(key);
      return { keys: [pressed], label, help, run: () => this.onKey(pressed) };
    };
    const steps = keymap.pressedFor('WASD');
    const all = [
      ...(this.app.host.display.reportsReleases
        ? [
            {
              keys: [...steps],
              shown: steps,
              label: 'move',
              isDirected: true,
              help: 'Hold to walk, or two for a diagonal',
              run: (key: string) => this.onKey(key),
            },
          ]
        : [
            told(steps, 'move', 'Set a heading, which stays: this terminal reports no releases'),
            told('', undefined, 'Press two together for a diagonal'),
            bound(STORM_KEYS.stop, 'stop', 'Stop, as do . and 5'),
          ]),
      told('Arrows', undefined, 'Walk too, as does the keypad: 7, 9, 1 and 3 are diagonals'),
      bound(
        STORM_KEYS.autoFire,
        this.autoFire.isOn ? 'cease' : 'auto-fire',
        'Fire at the nearest bug until pressed again, with no aiming',
      ),
      bound(STORM_KEYS.thunder, 'thunder', 'Call thunder on every bug near you'),
      told('Mouse', 'fire', 'Aim; hold the left button to fire; the right one is thunder'),
      bound(STORM_KEYS.manual, 'manual', 'Open the illustrated manual'),
    ];
    return this.isWaiting
      ? [
          told('1-3', 'choose'),
          told('Arrows', 'select'),
          ...all.map((each) => ({ ...each, label: undefined })),
        ]
      : all;
  }

  /** The upgrades that are on offer. */
  choice(): Form | undefined {
    return this.offerCards()?.form();
  }

  /** The manual. */
  exits(): Item[] {
    return [{ label: 'Manual', run: () => this.openManual() }];
  }

  /** While the cards show, they get the keys that they know, and no typed key sets a heading. */
  onKey(pressed: string): void {
    const key = this.standardFor(pressed);
    const bearing = BEARINGS.get(key);
    const { reportsReleases } = this.app.host.display;
    if (bearing !== undefined && reportsReleases) this.steering.hold(bearing);
    if (this.offerCards()?.onKey(pressed, key)) return this.app.gate.ignoreRepeats();
    if (bearing !== undefined && !this.isWaiting) {
      if (!reportsReleases) this.steering.set(bearing);
      this.press();
    } else if (STOP_KEYS.includes(key)) this.steering.stop();
    else if (key === STORM_KEYS.thunder) this.callThunder();
    else if (key === STORM_KEYS.manual) this.openManual();
    else if (key === STORM_KEYS.autoFire) this.autoFire.press();
  }

  /** As RealTimeControls says. */
  onRelease(pressed: string): void {
    const bearing = BEARINGS.get(this.standardFor(pressed));
    if (bearing !== undefined) this.steering.release(bearing);
  }

  /** Every report says whether the left button is down, so a missed release is put right by the next move. */
  onMouse(mouse: Mouse): void {
    const { action, button } = mouse;
    this.pointer = mouse;
    if (button === 'left') this.isButtonDown = action === 'down' || action === 'drag';
    if (action !== 'down') return;
    if (button === 'left') this.press();
    else this.callThunder();
  }

  /** The wand follows the pointer even when only the student has moved. */
  beforeTick(): void {
    if (!this.isPressFresh) this.obey();
    this.isPressFresh = false;
  }

  /** Automatic fire is a setting and no button, so it goes on afterwards. */
  letGo(): void {
    this.steering.stop();
    this.isButtonDown = this.isPressFresh = false;
    this.obey();
  }

  /** Acts on a press at once. */
  private press(): void {
    this.obey();
    this.isPressFresh = true;
  }

  /** Brings the game into line with what the player wants. */
  private obey(): void {
    const { student, wand } = this.storm.arena;
    const {
      pointer,
      steering,
      picture: { camera },
    } = this;
    const isFiring = this.isButtonDown || this.autoFire.isOn;
    const isByHand = pointer && camera && (this.isButtonDown || !this.autoFire.isOn);
    const aim = isByHand ? bearingOf(student, camera.pointAt(pointer.x, pointer.y)) : null;
    if (steering.heading !== student.heading) this.play(moveInput(steering.heading));
    if (aim !== (wand.isAuto ? null : wand.bearing)) this.play(aimInput(aim));
    if (isFiring !== wand.isFiring) this.play(fireInput(isFiring));
  }

  /** Not while a zone is open, so that a key which repeats spends no more energy. */
  private callThunder(): void {
    if (!this.isWaiting && this.storm.arena.thunder.left === 0) this.play(THUNDER_KEY);
  }

  /** The cards of the present offers, if they are to be shown. */
  private offerCards(): OfferCards | undefined {
    if (!this.isWaiting) return undefined;
    if (this.cards?.offers !== this.storm.offers) {
      this.cards = new OfferCards(this.app, this.storm, (index) => this.play(CHOICE_KEYS[index]));
      // Clicks and keys of the fight go on being meant for it until the player pauses.
      this.app.gate.close((key) => key.startsWith('click'));
      if (!this.app.host.display.reportsReleases) this.steering.stop();
    }
    return this.cards;
  }

  /** Opens the manual over the game. */
  private openManual(): void {
    this.app.push(new ManualScene(this.app));
  }

  /** The standard key that a pressed one stands for, or none. */
  private standardFor(pressed: string): string {
    return this.app.preferences.keymap.standardFor(pressed) ?? '';
  }
}
