// The expedition's own keys.

/** In the order of DIRECTIONS. */
export const BOLT_KEYS = 'IJKL';
export const THUNDER_KEY = 'P';
export const SWAP_KEY = 'G';
export const WAIT_KEY = '.';
