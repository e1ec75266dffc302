// The names of the weapons, apart from the mode so that listing them loads nothing.

export const WEAPONS = ['sword', 'bow', 'staff'] as const;
export type Weapon = (typeof WEAPONS)[number];
