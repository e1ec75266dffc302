import { expect, it, vi } from 'vitest';
import {
  Instructor,
  IntrepidStudent,
  MazeLevel,
  MazeLocation,
  MazePerson,
  OpenSpace,
  TA,
  Wall,
} from '../../src/index.js';
import { drawn, play } from '../support/mazes.js';

it('draws the first of * T % $ ^ that is in an open space', () => {
  const space = new OpenSpace();
  const shown = ['Ladder', 'Skill', 'Instructor', 'Ta', 'Student'].map((thing) => {
    expect(space[`has${thing}`]()).toBe(false);
    space[`setHas${thing}`](true);
    return space.getDisplayCharacter();
  });
  expect(shown.join('')).toBe('^$%T*');
  space.setHasStudent(false);
  expect([space.getDisplayCharacter(), space.isOccupiable()]).toEqual(['T', true]);
});

it('builds a level of locations, with wall all round it', () => {
  const level = new MazeLevel(['#@', '^ '], 2, 2);
  const cells = [
    [0, 0],
    [0, 1],
    [1, 0],
    [-1, 0],
    [1, 2],
  ].map((at) => level.getLocation(...at));
  expect(cells.map((cell) => cell.getDisplayCharacter()).join('')).toBe('# ^##');
  expect(cells.every((cell) => cell instanceof MazeLocation)).toBe(true);
  expect(new Wall().isOccupiable()).toBe(false);
  expect(() => new MazeLevel(['#'], 1, 2)).toThrow(RangeError);
});

it('gives each kind of person its own move', () => {
  const people = [new IntrepidStudent(() => 'u'), new TA(() => 0.5), new Instructor()];
  expect(people.map((person) => person instanceof MazePerson && person.getMove())).toEqual([
    'U',
    'S',
    null,
  ]);
  people[1].appease(4);
  expect([people[1].isAppeased(), people[1].getAppeasedTurns()]).toEqual([true, 4]);
});

it('asks the location before each move of the student and of a TA', ({ onTestFinished }) => {
  const maze = drawn([['@      T  %']]);
  const isOccupiable = vi.spyOn(OpenSpace.prototype, 'isOccupiable');
  onTestFinished(isOccupiable.mockRestore);
  isOccupiable.mockReturnValueOnce(true).mockReturnValue(false);
  expect([play(maze, 'DD'), maze.render()]).toEqual([['blocked'], [' *     T  %']]);
});
