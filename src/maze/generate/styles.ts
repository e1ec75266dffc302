// The names of the generator's styles, apart from it so that listing them loads nothing.

export const MAZE_STYLES = ['maze', 'cave', 'scatter'] as const;
export type MazeStyle = (typeof MAZE_STYLES)[number];
