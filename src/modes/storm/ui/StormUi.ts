// How a storm looks, and how it is steered.
import type { StepResult } from '../../../core/Game.js';
import type { App } from '../../../ui/App.js';
import { centred } from '../../../ui/draw/Canvas.js';
import { ModeUi } from '../../../engine/ModeUi.js';
import type { Launcher, MenuEntry } from '../../../engine/Launcher.js';
import type { RealTimeControls, Painter } from '../../../engine/GameRenderer.js';
import type { PreparedGame } from '../../../engine/Rules.js';
import { SIZES } from '../cave/sizes.js';
import type { Storm } from '../Storm.js';
import { UPGRADES } from '../upgrades.js';
import { LAST_STAND } from './manual/pages.js';
import { STORM_KEYS, StormControls } from './StormControls.js';
import { StormPainter } from './StormPainter.js';
import { VIGNETTE, DemoStorm } from './manual/DemoStorm.js';

/** Its help and keys, its controls, and the form that starts one. */
export class StormUi extends ModeUi {
  readonly help = [
    'THE STORM',
    'Light every rune in the cave, and live. Time does not wait for you. The gold arrow, and Way in the panel, point to the nearest rune. Touch it, and stay within its ring for five seconds: it kills the bugs round it, heals you, and offers an upgrade.',
    '',
    'Bugs run a little faster than you, and swell before they bite. The wand never runs out. Thunder kills all near you, and costs energy. Purple walls sting. Later runes bring new bugs, and the last one a last stand. The quickest win is the best.',
  ];
  override readonly keys = {
    [STORM_KEYS.thunder]: 'thunder',
    [STORM_KEYS.autoFire]: 'auto-fire',
    [STORM_KEYS.stop]: 'stop',
    [STORM_KEYS.manual]: 'manual',
  };

  /** Opens the choice of a size. */
  override entries(launcher: Launcher): MenuEntry[] {
    const form = {
      introduction:
        'Survive the bugs in real time, with a wand and thunder, and light every rune in the cave.',
      details: Object.fromEntries(
        Object.entries(SIZES).map(([size, { runes }]) => [size, `${runes} runes`]),
      ),
    };
    const { app } = launcher;
    let vignette: DemoStorm | undefined;
    return [
      {
        label: 'The Storm',
        hotkey: 'O',
        shelf: 'more',
        line: 'In real time: hold off a swarm of bugs with a wand and thunder.',
        picture(canvas, area) {
          const width = Math.min(
            area.width,
            Math.floor((2 * area.height * VIGNETTE.width) / VIGNETTE.height),
          );
          const rect = centred(
            area,
            width,
            Math.floor((width * VIGNETTE.height) / VIGNETTE.width / 2),
          );
          (vignette ??= new DemoStorm(LAST_STAND)).draw(canvas, rect, app.preferences.isAnimated);
        },
        run: () => launcher.setUp(form),
      },
    ];
  }

  /** As ModeUi says. */
  override controlsFor(
    app: App,
    storm: Storm,
    play: (input: string) => StepResult,
  ): RealTimeControls {
    return new StormControls(app, storm, play);
  }

  /** As ModeUi says. */
  override painterFor(app: App, _prepared: PreparedGame, storm: Storm): Painter {
    return new StormPainter(app, storm);
  }

  /** The kills. */
  override figuresOf({ tally, upgrades, arena }: Storm): Record<string, string | number> {
    const build = [...new Set(upgrades)].map((name) => {
      const times = upgrades.filter((each) => each === name).length;
      return `${UPGRADES[name].title}${times > 1 ? ` x${times}` : ''}`;
    });
    return {
      Runes: `${tally.runesLit} of ${arena.runes.all.length}`,
      Kills: tally.kills,
      Build: build.join(', ') || 'no upgrade',
    };
  }
}
