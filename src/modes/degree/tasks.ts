// The degree's searches that are too long for the screen's own thread.
import { taskRunner } from '../../engine/runJob.js';
import type { FloorPlan, Offer, Place } from './FloorPlan.js';
import { makeFloor } from './floors/makeFloor.js';
import type { Enrolment } from './floors/syllabus.js';
import { lastWayOut } from './search/wayOut.js';

export const TASKS = {
  makeFloors: ({
    enrolment,
    wanted,
  }: {
    enrolment: Enrolment;
    wanted: readonly { place: Place; offer: Offer }[];
  }): FloorPlan[] => wanted.map(({ place, offer }) => makeFloor(enrolment, place, offer)),
  lastWayOut,
};

export const runTask = taskRunner<typeof TASKS>('degree');
