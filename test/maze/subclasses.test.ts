import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import {
  generate,
  Instructor,
  Maze,
  MazeLocation,
  OpenSpace,
  parseMaze,
  solve,
  TA,
} from '../../src/index.js';
import { fileWith, lacks, read, ROOT } from '../support/files.js';
import { mazeText, play } from '../support/mazes.js';
import { Tmux } from '../support/Tmux.js';

class Mud extends MazeLocation {
  prints = 0;
  isOccupiable = () => true;
  getDisplayCharacter = () => (this.prints > 0 ? ':' : '~');
  onEnter = (person) => [
    { type: person instanceof TA ? 'splash' : 'squelch', prints: ++this.prints },
  ];
}

class Water extends MazeLocation {
  isOccupiable = () => false;
  getDisplayCharacter = () => '=';
}

class Rug extends OpenSpace {
  getDisplayCharacter = () => '"';
}

const locations = { '~': () => new Mud(), '=': () => new Water(), '"': () => new Rug() };
const game = (rows, options = {}) =>
  new Maze(parseMaze(mazeText(rows), { locations }), { seed: '1', tas: 0, skills: 0, ...options });
const always =
  (move) =>
  ({ random }) =>
    Object.assign(new TA(random), { getMove: vi.fn(() => move) });

describe("a location of one's own", () => {
  it('is walked on, reacts, and shows under whoever stands there', () => {
    const maze = game(['@~"  %']);
    expect([maze.step('D').events, maze.render()]).toEqual([
      [{ type: 'squelch', prints: 1 }],
      [' *"  %'],
    ]);
    maze.step('D');
    expect(maze.render()).toEqual([' :*  %']);
  });

  it('hears of TAs, and holds skills', () => {
    const maze = game(['@~~~~~~~~~~~~%'], { tas: 1, skills: 10 });
    expect(maze.render()[0]).toMatch(/^\*\$\$\$/);
    expect(play(maze, 'D')).toEqual(['squelch', 'pickup', 'splash']);
  });

  it('is a wall if it says so, with nothing placed on it or behind it', () => {
    const maze = game(['@   %', '=====', '     '], { skills: 9 });
    expect([play(maze, 'S'), maze.render()]).toEqual([['blocked'], ['*$$ %', '=====', '     ']]);
    expect(parseMaze(mazeText(['@ =  %']), { locations }).warnings).toContainEqual(
      expect.objectContaining({ column: 6, message: expect.stringContaining('unless "=" opens') }),
    );
  });

  it('may move a person, but not into a wall', () => {
    const trapTo = (col) => {
      const trap = () =>
        Object.assign(new Mud(), { onEnter: (person) => person.setLocation(0, col) });
      const maze = new Maze(parseMaze('1 1 7\n@o    %', { locations: { o: trap } }), {
        seed: '',
        tas: 0,
        skills: 0,
      });
      return (maze.step('D'), maze.render());
    };
    expect(trapTo(4)).toEqual([' ~  * %']);
    expect(() => trapTo(9)).toThrow('Mud moved someone to [0,9]');
  });
});

describe("a TA of one's own", () => {
  it.each(['W', '.', null])('stands still with the move %j', (move) => {
    const maze = game(['@         %'], { tas: 1, createTA: always(move) });
    const { tas } = maze.state;
    expect([maze.step('D').accepted, maze.state.tas]).toEqual([true, tas]);
  });

  it('is appeased through its own methods, and sees the student and the level', () => {
    class Stern extends TA {
      appease(turns) {
        super.appease(turns / 2);
      }
    }
    const createTA = vi.fn(({ random }) => new Stern(random));
    const maze = game([`@${' '.repeat(60)}%`], { tas: 1, skills: 99, createTA });
    play(maze, 'DP');
    const [{ student, level }] = createTA.mock.calls[0];
    expect([maze.state.appeased, student.getCol(), level.isOpen(1, 0)]).toEqual([4, 1, false]);
    expect(maze.clone().state.appeased).toBe(4);
  });
});

it('asks the Instructor for a move too', ({ onTestFinished }) => {
  const getMove = vi.spyOn(Instructor.prototype, 'getMove');
  onTestFinished(getMove.mockRestore);
  play(game(['@    %']), 'DA');
  expect(getMove).toHaveBeenCalledTimes(2);
});

it('gives a copy the future of TAs that draw as they are made, and remember in objects', () => {
  class Moody extends TA {
    memory = { turns: new Set() };
    isLazy = this.random() < 0.5;
    getMove = function () {
      return this.memory.turns.add(this.memory.turns.size).size % 3 && !this.isLazy ? 'A' : 'D';
    };
  }
  const maze = game([`@${' '.repeat(90)}%`], {
    tas: 4,
    createTA: ({ random }) => new Moody(random),
  });
  play(maze, 'DA');
  const copy = maze.clone();
  for (const each of [maze, copy]) play(each, 'DADADADA');
  expect(copy.snapshot()).toEqual(maze.snapshot());
});

it('copies what locations remember, and forgets it in a fresh set-up', () => {
  const maze = game(['@~ %']);
  maze.step('D');
  const copy = maze.clone();
  play(copy, 'A');
  expect([copy.step('D').events[0].prints, play(maze, 'D'), maze.render()]).toEqual([
    2,
    ['failed'],
    ['*~ %'],
  ]);
});

it.each([
  [() => game(['@  %']).step(1), 'a key is a string'],
  [() => game(['@  %']).clone({ reseed: 1 }), 'a seed is a string'],
  [() => new Maze('1 1 3\n@ %', { seed: '1' }), 'parseMaze'],
  [
    () =>
      new Maze(
        parseMaze('1 1 4\n@o %', {
          locations: { o: () => Object.assign(new Mud(), { onEnter: () => 'ouch' }) },
        }),
        { seed: '' },
      ).step('D'),
    'a list of events',
  ],
  [() => generate(), 'a seed is required'],
  [() => game(['@     %'], { tas: 1, createTA: () => ({}) }), 'must return a TA'],
  [() => parseMaze('', { locations: { T: () => new Mud() } }), '"T" cannot stand for a location'],
  [() => parseMaze('', { locations: { '~': new Mud() } }), 'needs a function'],
  [() => parseMaze(mazeText(['@ x %']), { locations }), 'unknown character "x"'],
  [
    () => solve(parseMaze(mazeText(['@ ~ %']), { locations }), { seed: '1' }),
    'only the classic rules',
  ],
  [
    () => solve(parseMaze(mazeText(['@   %'])), { seed: '1', createTA: always('.') }),
    'only the classic rules',
  ],
])('names the cause of wrong call %#', (call, cause) => {
  expect(call).toThrow(cause);
});

describe('from another project', () => {
  const code = [...read('docs/extending.md').matchAll(/^```js\n([^]*?)^```/gm)].map(
    ([, piece]) => piece,
  );

  function project(name, text) {
    const path = fileWith(text, name);
    mkdirSync(join(dirname(path), 'node_modules'));
    symlinkSync(ROOT, join(dirname(path), 'node_modules/escape-from-cs162'));
    return path;
  }

  it("runs the tutorial's code over a pipe", () => {
    const output = execFileSync(process.execPath, [project('swamp.mjs', code.join('\n'))], {
      input: 'dd',
    });
    expect(String(output)).toMatch(/^\*.*~[^]*Turn 2[^]*Result: unfinished after 2 turns/);
  });

  it.skipIf(lacks('tmux'))(
    'plays it on the full screen, with no hint, editor or save',
    async () => {
      const tmux = new Tmux(
        `node ${project('swamp.mjs', code.join('\n'))}; echo left $? $(ls $ESCAPE_HOME).`,
      );
      expect(await tmux.shows(/The swamp[^]*~ {2}mud[^]*Q quit/)).not.toContain('hint');
      tmux.type('d');
      await tmux.shows(/Turn +1/);
      tmux.press('Escape');
      expect(await tmux.shows('Paused')).not.toMatch(/Edit|Menu/);
      tmux.press('Down', 'Enter');
      await tmux.shows(/Turn +0/);
      tmux.type('qy');
      await tmux.shows('left 0 .');
    },
  );

  it('type-checks new subclasses, and what the first release allowed', () => {
    const path = project(
      'main.mts',
      `import { createGame, Maze, MazeLocation, parseMaze, TA, type MazeEvent, type MazePerson, type StepResult } from 'escape-from-cs162';
      import { play } from 'escape-from-cs162/terminal';
      class Mud extends MazeLocation {
        isOccupiable() { return true; }
        getDisplayCharacter() { return '~'; }
        onEnter(person: MazePerson) { return [{ type: 'squelch', at: [person.getRow(), 0] as const }]; }
      }
      class Hunter extends TA { getMove() { return 'D'; } }
      const definition = parseMaze('', { locations: { '~': () => new Mud() } });
      const maze = new Maze(definition, { seed: '7', createTA: ({ random }) => new Hunter(random) });
      const events: readonly MazeEvent[] = maze.clone({ reseed: 'a' }).step('D').events;
      const result: StepResult = maze.step('D');
      const row: number | undefined = result.events[0].ta?.[0];
      const move: string = new TA(Math.random).getMove();
      const catches: number = maze.tally.catches + parseMaze('').height;
      const keys: string[] = (await createGame({ mode: 'expedition', seed: '1' })).legalKeys();
      await play(new Maze<{ type: 'squelch' }>(definition, { seed: '7' }));
      await play(maze);`,
    );
    const flags = [
      '--ignoreConfig',
      '--noEmit',
      '--strict',
      '--skipDefaultLibCheck',
      '--module',
      'nodenext',
      '--target',
      'es2022',
    ];
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    expect(spawnSync(process.execPath, [tsc, ...flags, path], { encoding: 'utf8' })).toMatchObject({
      stdout: '',
      status: 0,
    });
  });
});
