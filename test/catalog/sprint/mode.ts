// A whole mode, which exists only in the tests: dash along a lane to the flag.
import * as v from 'valibot';
import { refusal } from '../../../src/core/Game.js';
import { TILES } from '../../../src/maze/view/mazeView.js';
import { ModeUi } from '../../../src/engine/ModeUi.js';
import { flash } from '../../../src/ui/grid/effects.js';

class Sprint {
  tally = {};
  place = { turn: 0, col: 0 };

  constructor(private lane) {}

  get outcome() {
    return this.place.col >= this.lane ? 'escaped' : 'playing';
  }

  get state() {
    return { outcome: this.outcome, turn: this.place.turn, level: 0, student: [0, this.place.col] };
  }

  get view() {
    const { turn, col } = this.place;
    const tileAt = (_, at) =>
      at === col ? TILES.student : at === this.lane ? TILES.ladder : TILES.floor;
    const grid = {
      height: 1,
      width: this.lane + 1,
      tileAt,
      characterAt: (...at) => tileAt(...at).symbol,
      isOpen: (row, at) => row === 0 && at >= 0 && at <= this.lane,
      landmarks: () => [],
      dangers: () => [],
    };
    const keys = [{ keys: 'F', label: 'dash', help: 'Dash two cells' }];
    const hud = [{ label: 'Turn', value: turn }];
    return {
      kind: 'grid',
      grid,
      student: [0, col],
      hud,
      keys,
      goal: 'Reach the flag.',
      legend: [],
    };
  }

  step(key) {
    if (!this.legalKeys().includes(key)) return refusal('unknown-key');
    this.place = { turn: this.place.turn + 1, col: Math.min(this.lane, this.place.col + 2) };
    return { accepted: true, events: [{ type: 'dash' }] };
  }

  legalKeys = () => (this.outcome === 'playing' ? ['F'] : []);
  isQuit = (key) => key === 'Q';
  snapshot = () => this.place;
  restore = (place) => void (this.place = place);
  clone = () => Object.assign(new Sprint(this.lane), { place: this.place });
}

const rules = {
  rulesVersion: 1,
  hashedFields: ['turn', 'student'],
  describe: ({ type }) => (type === 'dash' ? 'Whoosh!' : 'Only F works.'),
  setbackOf: () => undefined,
  prepare(spec) {
    const { lane = 6 } = spec.options;
    return {
      rules,
      spec: { ...spec, options: { lane } },
      levels: [],
      warnings: [],
      start: () => new Sprint(lane),
      snapshotShape: () => v.object({ turn: v.number(), col: v.number() }),
    };
  },
};

class SprintFace extends ModeUi {
  help = ['THE SPRINT', 'Dash to the flag.'];
  keys = { F: 'dash' };
  effects = { dash: () => flash('bar', false) };

  entries(launcher) {
    return [
      {
        label: 'Sprint',
        shelf: 'more',
        hotkey: 'J',
        run: () => launcher.setUp({ introduction: 'On your marks.' }),
      },
    ];
  }
}

export const sprint = {
  name: 'sprint',
  noun: 'a sprint',
  options: [{ name: 'lane', help: 'the length of the lane', fallback: 6, range: [2, 20] }],
  titleWithoutFile: 'Sprint',
  rules: async () => rules,
  ui: async () => new SprintFace(),
};
