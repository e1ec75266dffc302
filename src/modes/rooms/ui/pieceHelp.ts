// What each piece of a room does, for the help.

export const PIECE_HELP = [
  '  Patroller  Steps ahead. If it cannot, it spends the turn turning round, and shows a two-headed arrow, or a bar, just before.',
  '  Chaser     Steps towards your column, or failing that your row. Its arrow shows its step if you wait, and ? that it is stuck.',
  '  Proctor    Turns clockwise each turn, and catches whom it sees. The solid line is its sight now, and the faint one its next.',
  '  Mirror     Tries your step, with left and right exchanged.',
  '  Pointer    Sends whoever steps on it to its twin, unless someone is there.',
  '  Box        You can push one on to bare floor or a plate.',
  '  Plate      Holds every gate open while a person or a box is on it.',
  '  Leak       Becomes a hole when the last person on it leaves.',
];
