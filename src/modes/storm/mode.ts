// The storm: a cave game in real time. docs/storm.md has its rules.
//
// It has no clock. `LiveScene` plays a `~` at each beat of a `Metronome`, and `StormControls` turns
// held keys and the pointer into the inputs between them. The rules count in thousandths of a cell,
// with a table of sines. So saves, replays, records and bots work as they do for the maze.
//
// `Storm` reads the inputs, and `Arena` runs a tick; bugs and spells know it only as a `World`. Every
// bug is one class with a `Breed`, which says how it attacks. What is over at once, such as
// lightning, leaves a `Trace` for the picture, so a replay needs nothing of the screen's. The
// pictures in ui/manual are small storms.
//
// To add a bug, give it a breed in bugs/breeds.ts, a brood in bugs/Swarm.ts and a look in
// ui/draw/drawBugs.ts.
import type { Mode } from '../../engine/Mode.js';
import { SIZES, USUAL_SIZE } from './cave/sizes.js';
import { SECOND } from './world/time.js';

export const storm: Mode = {
  name: 'storm',
  noun: 'a storm',
  options: [
    { name: 'size', help: "a storm's cave", fallback: USUAL_SIZE, choices: Object.keys(SIZES) },
  ],
  titleWithoutFile: 'The Storm',
  realTime: { ticksPerSecond: SECOND, inTurns: 'expedition' },
  rules: async () => (await import('./rules.js')).stormRules,
  ui: async () => new (await import('./ui/StormUi.js')).StormUi(),
};
