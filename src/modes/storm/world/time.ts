// The storm counts time in ticks.

export const SECOND = 30;
