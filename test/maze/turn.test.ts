import { describe, expect, it } from 'vitest';
import { drawn, picture, play, viewOf } from '../support/mazes.js';

const TOP = ['@     %'];

describe('a step', () => {
  it('goes the way of its key, in either case', () => {
    const maze = drawn([['@   ', '   %']]);
    const places = [...'DsAw'].map((key) => (maze.step(key), maze.state.student));
    expect(places).toEqual([
      [0, 1],
      [1, 1],
      [1, 0],
      [0, 0],
    ]);
    expect(maze.state.turn).toBe(4);
  });

  it.each([
    ['D', 'blocked'],
    ['W', 'blocked'],
    ['P', 'no-skill'],
    ['U', 'no-ladder'],
    ['x', 'unknown-key'],
    ['ſ', 'unknown-key'],
    ['SS', 'unknown-key'],
  ])('refuses %s as %s, with no turn and no draw', (key, type) => {
    const maze = drawn([['@#  T ', '     %']]);
    const before = maze.snapshot();
    expect(maze.step(key)).toEqual({ accepted: false, events: [{ type }] });
    expect(maze.snapshot()).toEqual(before);
  });

  it('picks a skill up, once', () => {
    const maze = drawn([['@$    %']]);
    expect(play(maze, 'DAD')).toEqual(['pickup']);
    expect(maze.state).toMatchObject({ held: 1, skills: [] });
  });
});

describe('a catch', () => {
  it('comes before the TAs move, and resets the level', () => {
    const maze = drawn([['@$T   %']], { held: 2 });
    expect(maze.step('D').events).toEqual([
      { type: 'pickup' },
      { type: 'caught', at: [0, 1], ta: [0, 2] },
    ]);
    expect(maze.state).toMatchObject({ student: [0, 0], held: 0, turn: 1 });
    expect(maze.snapshot()).toMatchObject({ setUps: [2], catches: 1 });
  });

  it('comes after they move too', () => {
    expect(drawn([['@  T#', ' ####', '    %']]).step('D').events).toEqual([
      { type: 'caught', at: [0, 1], ta: [0, 2] },
    ]);
  });

  it('is never diagonal', () => {
    expect(play(drawn([['@ #', ' #T', ' # ', '  %']]), 'D')).toEqual([]);
  });

  it('restarts the same level, not the first', () => {
    const maze = drawn([['@^     '], TOP], { level: 1, tas: [[0, 2]] });
    expect(play(maze, 'D')).toEqual(['caught']);
    expect(maze.state.level).toBe(1);
  });
});

describe('a demonstration', () => {
  it('makes exactly ten turns safe, itself the first', () => {
    // Shut in two cells with the TA, the student is always within its reach.
    const maze = drawn([['@ %', '###', ' T#']], { held: 1, student: [2, 0] });
    expect(play(maze, 'P')).toEqual(['demonstrate']);
    expect(maze.state).toMatchObject({ appeased: 9, held: 0 });
    expect(play(maze, 'DADADADAD')).toEqual([]);
    expect(maze.state.appeased).toBe(0);
    expect(play(maze, 'A')).toEqual(['caught']);
  });

  it('sets the count and does not add to it, even with no TAs', () => {
    const maze = drawn([TOP], { held: 2 });
    play(maze, 'PDP');
    expect(maze.state.appeased).toBe(9);
  });
});

describe('a climb', () => {
  it('keeps the skills, ends the appeasement, and has no way back', () => {
    const maze = drawn([[' @^    '], TOP], { held: 3 });
    expect(play(maze, 'PDUU')).toEqual(['demonstrate', 'climb', 'no-ladder']);
    expect(maze.state).toMatchObject({ level: 1, held: 2, appeased: 0, student: [0, 0], turn: 3 });
  });
});

describe('the Instructor', () => {
  it('passes three skills before a TA can catch, and then every key is refused', () => {
    const maze = drawn([['@ %', ' T ']], { held: 3 });
    expect(play(maze, 'DA')).toEqual(['escaped', 'game-over']);
    expect(maze.state).toMatchObject({ outcome: 'escaped', turn: 1, student: [0, 1] });
  });

  it('fails two, back to the first level', () => {
    const maze = drawn([['@^ '], ['@ %']], { held: 2 });
    play(maze, 'DU');
    expect(maze.step('D').events).toEqual([{ type: 'failed', at: [0, 1] }]);
    expect(maze.snapshot()).toMatchObject({
      level: 0,
      held: 0,
      turn: 3,
      setUps: [2, 1],
      failures: 1,
    });
  });
});

describe('the TAs', () => {
  it('leave a shared cell one at a time, and leave skills alone', () => {
    const maze = drawn([['@ %', '###', '$  ']], {
      tas: [
        [2, 0],
        [2, 0],
      ],
      held: 1,
    });
    expect(picture(maze)[2]).toBe('T  ');
    maze.step('P');
    expect(picture(maze)[2]).toBe('$T ');
  });

  it('step evenly among the open cells', () => {
    const maze = drawn([['@   %', '#####', '# T #', '## ##']]);
    const start = maze.snapshot();
    const counts = {};
    for (let trial = 0; trial < 3000; trial++) {
      maze.restore({ ...start, random: maze.snapshot().random });
      maze.step('D');
      counts[maze.state.tas[0].join()] = (counts[maze.state.tas[0].join()] ?? 0) + 1;
    }
    expect(Object.keys(counts).sort()).toEqual(['2,1', '2,3', '3,2']);
    for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(90);
  });

  it('make the danger that the overlay shows', () => {
    const dangers = viewOf(drawn([['@   T   %']])).grid.dangers();
    expect(Object.fromEntries(dangers.map(({ at, chance }) => [at[1], chance]))).toEqual({
      2: 0.5,
      3: 1,
      4: 1,
      5: 1,
      6: 0.5,
    });
    expect(viewOf(drawn([['@   T   %']], { appeased: 1 })).grid.dangers()).toEqual([]);
  });
});
