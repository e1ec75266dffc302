// Watches an escape being played, and names the things that it does.
import { directionOf, DIRECTIONS, moved, stepsApart, turned } from '../../../src/core/geometry.js';
import { positionOf } from '../../../src/maze/movement.js';
import { Room } from '../../../src/modes/rooms/Room.js';
import { BUDGET } from '../../../src/modes/semester/solver/solveFloor.js';
import { FREE_MOVES, MOVES, Survey } from '../../../src/modes/rooms/Survey.js';

const [UP, LEFT, DOWN, RIGHT] = DIRECTIONS;
const same = (a, b) => stepsApart(a, b) === 0;

/** The tile at a cell, with a leak that has given way called a hole. */
function tileAt(room, at) {
  const spot = room.getLocation(...at);
  return spot.isHole ? 'hole' : spot.name;
}

/** The TA or the box on a cell. */
const loadAt = (room, at) =>
  room.tas.find((ta) => same(positionOf(ta), at))?.kind ??
  (room.boxes.some((box) => same(box, at)) ? 'box' : undefined);

/** The step that a TA would take if nothing were in its way. */
function wishOf(ta, student, step) {
  if (ta.kind === 'patroller') return ta.facing;
  if (ta.kind === 'mirror') return step?.cols ? turned(step, 2) : step;
  if (ta.kind === 'proctor') return undefined;
  const [down, right] = [student.getRow() - ta.getRow(), student.getCol() - ta.getCol()];
  return right ? (right < 0 ? LEFT : RIGHT) : down < 0 ? UP : DOWN;
}

/** What bears on the plates. */
function weightsIn(room) {
  const cells = [room.student, ...room.tas].map(positionOf).concat(room.boxes);
  return cells.filter((at) => tileAt(room, at) === 'plate').map((at) => loadAt(room, at) ?? 'you');
}

/** Notes what the pointer, leak or gate does that someone is about to step on. */
function noteStep(room, who, to, note) {
  const tile = tileAt(room, to);
  if (tile === 'leak') note(`${who} on a ${loadAt(room, to) ? 'shared ' : ''}leak`);
  if (tile === 'gate')
    for (const weight of weightsIn(room))
      note(`${who} through a gate held by ${room.appeased ? 'a frozen ' : ''}${weight}`);
  if (tile !== 'pointer') return;
  const isTaken = room.hasPerson(...room.getLocation(...to).twin);
  note(`${who} ${isTaken ? 'across a jammed' : 'through a'} pointer`);
}

/** Notes what a TA's move comes to. */
function watch(room, ta, note) {
  const getMove = ta.getMove.bind(ta);
  ta.getMove = () => {
    const at = positionOf(ta);
    const [key, wish] = [getMove(), wishOf(ta, room.student, room.studentsStep)];
    if (key) noteStep(room, ta.kind, moved(at, directionOf(key)), note);
    if (key && tileAt(room, at) === 'ladder') note(`${ta.kind} off the ladder`);
    if (key && room.skills.some((skill) => same(skill, at))) note(`${ta.kind} off a skill`);
    if (!key && wish)
      note(
        `${ta.kind} stopped by ${loadAt(room, moved(at, wish)) ?? tileAt(room, moved(at, wish))}`,
      );
    return key;
  };
}

/** Notes what keeps a proctor who modeUis the student from seeing. */
function noteCover(room, proctor, note) {
  const [at, student] = [positionOf(proctor), positionOf(room.student)];
  if (proctor.sight(turned(proctor.facing, 2)).some((cell) => same(cell, student)))
    note("behind a proctor's back");
  if (!same(moved(at, proctor.facing, stepsApart(at, student)), student)) return;
  const last = proctor.sight().at(-1);
  note(`hide behind ${loadAt(room, last) ?? tileAt(room, last)}`);
}

/** Plays keys on a floor, and collects the names of all that happens. */
export class Watcher {
  ploys = new Set<string>();
  note = (ploy) => this.ploys.add(ploy);
  pushes = new Set();
  jumps = new Map();
  /** The TAs that the student has come next to since the last P. */
  passed = new Set();
  followed = 0;
  /** The key that would undo the last step, if that gained nothing. */
  back = '';

  constructor(rows) {
    this.room = new Room(rows);
    this.trail = [positionOf(this.room.student)];
    this.firstBoxes = this.room.boxes;
    for (const ta of this.room.tas) watch(this.room, ta, this.note);
  }

  play(key) {
    const { room, note } = this;
    const step = directionOf(key);
    const away = (ta) => stepsApart(positionOf(ta), positionOf(room.student));
    const nearest = room.tas.toSorted((a, b) => away(a) - away(b))[0].kind;
    if (step) this.beforeStep(step);
    else note(`${key === 'P' ? 'freeze' : 'wait for'} ${nearest}`);
    if (key === this.back) note(`feint at ${nearest}`);
    if (key === 'P') this.passed.clear();
    const gains = `${room.skills}/${room.boxes}`;
    const result = room.play(key);
    this.back = step && gains === `${room.skills}/${room.boxes}` ? turned(step, 2).key : '';
    for (const ta of room.tas) {
      if (ta.kind === 'proctor') noteCover(room, ta, note);
      if (away(ta) <= 1 && this.passed.add(ta).size > 1) note('two TAs for one skill');
    }
    const at = positionOf(room.student);
    const last = this.trail.findIndex((cell) => same(cell, at));
    if (last >= 0 && this.trail.length - last >= 8) note('run a lap');
    this.trail.splice(last < 0 ? this.trail.length : last, Infinity, at);
    return result;
  }

  beforeStep(step) {
    const { room, note, jumps } = this;
    const ahead = (steps) => moved(positionOf(room.student), step, steps);
    const load = loadAt(room, ahead(1));
    if (room.isOnLadder) note('pass the ladder by');
    if (load === 'box') this.beforePush(step, ahead(1));
    else if (load) note(`walk through ${load}`);
    if (tileAt(room, ahead(1)) === 'pointer') {
      const digit = room.getLocation(...ahead(1)).getDisplayCharacter();
      if (jumps.has(digit) && !same(jumps.get(digit), ahead(1))) note('a pointer both ways');
      if (jumps.set(digit, ahead(1)).size > 1) note('two pairs of pointers');
    }
    const leader = room.tas.find((ta) => same(positionOf(ta), ahead(3)));
    this.followed = leader?.kind === 'patroller' && leader.facing === step ? this.followed + 1 : 0;
    if (this.followed > 1) note('tail a patroller');
    noteStep(room, 'you', ahead(1), note);
  }

  beforePush(step, box) {
    const { room, note } = this;
    note(`push from ${this.pushes.add(step).size} sides`);
    if (room.appeased) note('push while they are frozen');
    if (tileAt(room, box) === 'plate') note('push a box off a plate');
    if (this.firstBoxes.some((first) => same(first, moved(box, step)))) note('put a box back');
  }
}

/** The names of all that happens in an escape. */
export function ploysOf(rows, keys) {
  const watcher = new Watcher(rows);
  for (const key of keys.slice(0, -1)) watcher.play(key);
  if (keys.split('P').length > 2) watcher.note('spend twice');
  if (watcher.room.skills.length > 0) watcher.note('leave a skill');
  return watcher.ploys;
}

/** The keys of every escape that is as good as the best. */
export function everyBest(rows, { keys, kept, turns }) {
  const reach = {
    budget: BUDGET,
    moves: keys.includes('P') ? MOVES : FREE_MOVES,
    enough: kept + 1,
  };
  const { links, exits } = new Survey(new Room(rows), reach);
  const known = new Map();
  const from = (at, left) => {
    if (left === 1) return exits[at]?.kept === kept ? ['U'] : [];
    const name = at * turns + left;
    if (!known.has(name))
      known.set(
        name,
        reach.moves.flatMap((key, move) => {
          const to = links[at * reach.moves.length + move];
          return to >= 0 ? from(to, left - 1).map((rest) => key + rest) : [];
        }),
      );
    return known.get(name);
  };
  return from(0, turns);
}
