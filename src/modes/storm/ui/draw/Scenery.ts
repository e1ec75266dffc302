// A storm's cave and all in it, drawn in whichever way the screen allows.
import { DARKNESS } from '../../../../ui/art/lights.js';
import type { Canvas } from '../../../../ui/draw/Canvas.js';
import { Pixels } from '../../../../ui/draw/Pixels.js';
import { drawBugs, drawDeadWalls } from './drawBugs.js';
import { drawCharacters } from './drawCharacters.js';
import { drawBolts, drawRunes, drawSpells } from './drawSpells.js';
import { drawArrow, drawStudent } from './drawStudent.js';
import { Lantern } from './Lantern.js';
import type { Moment, Shot } from './Shot.js';

/** It serves one cave, as it keeps that cave's texture from frame to frame. */
export class Scenery {
  private lantern: Lantern | undefined;

  /** Fills the camera's area. */
  draw(canvas: Canvas, moment: Moment): void {
    const { area, scale } = moment.camera;
    if (area.width < 1 || area.height < 1) return;
    if (!canvas.hasPixels) return drawCharacters(canvas, moment);
    if (this.lantern?.scale !== scale) this.lantern = new Lantern(moment.arena.cave, scale);
    const pixels = new Pixels(area.width, 2 * area.height);
    const shot: Shot = { ...moment, pixels, colourOf: (ink) => canvas.colourOf(ink) };
    shot.pixels.colours.fill(DARKNESS);
    this.lantern.draw(shot);
    drawRunes(shot);
    drawDeadWalls(shot);
    drawBolts(shot);
    drawArrow(shot);
    drawBugs(shot);
    drawSpells(shot);
    drawStudent(shot);
    shot.pixels.drawOn(canvas, area.x, area.y);
  }
}
