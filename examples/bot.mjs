// A bot for the classic game. It reads the game's JSON lines, and writes keys.
//   node bot.mjs npx escape finals.txt --seed 7            starts a game and plays it
//   npx escape arena finals.txt --bot "mine=node bot.mjs"  plays in a contest
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const STEPS = Object.entries({ W: [-1, 0], A: [0, -1], S: [1, 0], D: [0, 1] });
const MOST_TURNS = 20_000;
const isNear = (cells, [row, col], steps) =>
  cells.some(([y, x]) => Math.abs(y - row) + Math.abs(x - col) <= steps);

/** The first key of a shortest way to a goal, by a first step that `isSafe`. */
function firstKeyTo(isGoal, isOpen, student, isSafe) {
  const queue = [[student, undefined]];
  const seen = new Set();
  for (const [[row, col], firstKey] of queue) {
    if (firstKey && isGoal([row, col])) return firstKey;
    for (const [key, [rows, cols]] of STEPS) {
      const cell = [row + rows, col + cols];
      if (!isOpen(cell) || seen.has(`${cell}`) || (!firstKey && !isSafe(cell))) continue;
      seen.add(`${cell}`);
      queue.push([cell, firstKey ?? key]);
    }
  }
}

/** Gathers every skill, then heads for the exit. It keeps clear of TAs, and spends a skill when cornered. */
function chooseKey(rows, { student, tas, skills, held, appeased }) {
  const symbolAt = ([row, col]) => rows[row]?.[col] ?? '#';
  const isGraded = ([row, col]) => STEPS.some(([, [y, x]]) => symbolAt([row + y, col + x]) === '%');
  const isLast = rows.some((row) => row.includes('%'));
  const wantsSkill = skills.length > 0 && !(isLast && held >= 3);
  if (!wantsSkill && symbolAt(student) === '^') return 'U';
  const isGoal = (cell) =>
    wantsSkill ? isNear(skills, cell, 0) : symbolAt(cell) === '^' || isGraded(cell);
  const isOpen = (cell) => symbolAt(cell) !== '#' && !(wantsSkill && isGraded(cell));
  const keepingOff = (steps) =>
    firstKeyTo(isGoal, isOpen, student, (cell) => appeased > 0 || !isNear(tas, cell, steps));
  return keepingOff(2) ?? (held > 0 ? 'P' : (keepingOff(1) ?? keepingOff(-1) ?? 'Q'));
}

const [command, ...args] = process.argv.slice(2);
const game = command && spawn(command, [...args, '--json'], { stdio: ['pipe', 'pipe', 'inherit'] });
const [input, output] = game ? [game.stdout, game.stdin] : [process.stdin, process.stdout];

// Only an escape is a success: a game that cannot start never tells of one.
process.exitCode = 1;
let levels;
for await (const line of createInterface(input)) {
  const state = JSON.parse(line);
  levels ??= state.levels;
  if (state.type === 'end') {
    if (game) console.log(`${state.outcome} after ${state.turn} turns`);
    if (state.outcome === 'escaped') process.exitCode = 0;
  } else if (state.outcome === 'playing') {
    output.write(state.turn < MOST_TURNS ? chooseKey(levels[state.level], state) : 'Q');
  }
}
