// How many questions a game draws. Every start reads this, so it imports nothing.

/** The most questions of a game for which no number was given. */
export const USUAL_DRAW = 20;
