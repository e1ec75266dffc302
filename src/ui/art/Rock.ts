// The rock and the ground of a cave, before any light falls on them.
import { mixed, shaded } from '../draw/colours.js';
import { Ground, type Solidity } from './Ground.js';
import { blended, noise, scatter } from './noise.js';

const FLOOR = 0x5c5c5c;
const STONE = 0x8a8a8a;
const WATER = 0x3c3c3c;
const GLINT = 0x5f87af;
const ROCK = { top: 0x1a1a24, rim: 0x6f93c4, face: 0x585898 };
const DEAD_ROCK = { top: 0x241424, rim: 0xa860b0, face: 0x702c80 };
/** In cells: how high the rock seems to stand. */
const CLIFF = 0.75;
const STONE_SHARE = 0.05;

/** Its corners are worn round, so it follows the cells only roughly. */
export class Rock extends Ground {
  /** `isDead` tells which cells have the colours of a dead wall. */
  constructor(private readonly isDead: Solidity = () => false) {
    super();
  }

  /** As `Ground` says. */
  colourAt(x: number, y: number, size: number, isSolid: Solidity): number {
    const solidity = solidityAt(x, y, isSolid);
    if (solidity < 0.5) return shaded(floorAt(x, y), 1 - 1.1 * Math.max(0, solidity - 0.1));
    const rock = shareAt(x, y, this.isDead) > 0.15 ? DEAD_ROCK : ROCK;
    if (solidityAt(x, y + CLIFF, isSolid) < 0.5)
      return shaded(rock.face, 0.75 + 0.5 * noise(2.5 * x, 0.6 * y, 1));
    const edge = Math.max(0.3, 1.1 / size);
    const least = Math.min(
      solidityAt(x - edge, y, isSolid),
      solidityAt(x + edge, y, isSolid),
      solidityAt(x, y - edge, isSolid),
      solidityAt(x, y + CLIFF + edge, isSolid),
    );
    return least < 0.5 ? rock.rim : shaded(rock.top, 0.6 + 1.2 * noise(1.3 * x, 1.3 * y, 2));
  }
}

/** Mottled ground, with pools and stones. */
function floorAt(x: number, y: number): number {
  const [col, row] = [Math.floor(x), Math.floor(y)];
  if (scatter(col, row, 3) < STONE_SHARE) {
    const radius = 0.16 + 0.16 * scatter(col, row, 4);
    const [right, down] = [x - col - 0.5, y - row - 0.4];
    if (Math.hypot(right / 1.4, down) < radius) return shaded(STONE, 1 - down);
    if (Math.hypot(right / 1.4, down - 0.25) < radius) return shaded(FLOOR, 0.6);
  }
  const damp = noise(x / 4.5, y / 3, 5);
  if (damp > 0.84) return noise(1.2 * x, 4 * y, 6) > 0.72 ? GLINT : WATER;
  const ground = shaded(
    FLOOR,
    0.78 + 0.26 * noise(x / 1.6, y / 1.1, 7) + 0.16 * noise(2 * x, 2 * y, 8),
  );
  return damp > 0.78 ? mixed(ground, 0, 0.25) : ground;
}

/** From 0 in the open to 1 in the rock, which begins at a half. */
function solidityAt(x: number, y: number, isSolid: Solidity): number {
  const solid = shareAt(x, y, isSolid);
  return solid > 0 && solid < 1 ? solid + 0.4 * (noise(0.9 * x, 0.9 * y, 9) - 0.6) : solid;
}

/** How much of the four cells round a place passes a test, the nearer counting for more. */
function shareAt(x: number, y: number, test: Solidity): number {
  const col = Math.floor(x - 0.5);
  const row = Math.floor(y - 0.5);
  return blended(
    x - 0.5,
    y - 0.5,
    Number(test(row, col)),
    Number(test(row, col + 1)),
    Number(test(row + 1, col)),
    Number(test(row + 1, col + 1)),
  );
}
