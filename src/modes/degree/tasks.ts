// The degree's searches that are too long for the screen's own thread.
import { taskRunner } from '../../engine/runJob.js';
import type { FloorPlan, Place } from './FloorPlan.js';
import { makeFloor } from './floors/makeFloor.js';
import type { Enrolment } from './floors/syllabus.js';
import { lastWayOut } from './search/wayOut.js';

export const TASKS = {
  makeFloors: ({
    enrolment,
    places,
  }: {
    enrolment: Enrolment;
    places: readonly Place[];
  }): FloorPlan[] => places.map((place) => makeFloor(enrolment, place)),
  lastWayOut,
};

export const runTask = taskRunner<typeof TASKS>('degree');
