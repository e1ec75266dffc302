// Seeds for players who gave none.

/** No vowels, so that a seed spells nothing, and no characters that look alike. */
const ALPHABET = '23456789bcdfghjkmnpqrstvwxz';
const LENGTH = 5;

/** A short seed that is easy to read out and to type. */
export function drawSeed(): string {
  return Array.from(
    { length: LENGTH },
    () => ALPHABET[Math.floor(Math.random() * ALPHABET.length)],
  ).join('');
}

/** The seed that everyone shares on a day: its date in UTC. */
export function daySeed(now = new Date()): string {
  return now.toISOString().slice(0, 10);
}
