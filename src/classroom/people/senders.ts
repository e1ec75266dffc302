// Which hand-ins are one student's, as far as their forms and files tell with no class list.
import { grouped } from '../../core/grouped.js';
import type { Entry } from '../inbox/Inbox.js';
import {
  areTwo,
  differ,
  hasName,
  identityOf,
  keyOf,
  mailboxOf,
  orderedKeyOf,
  type Person,
} from './Person.js';

/** The hand-ins of each student, as far as they tell by themselves. */
export function byStudent(entries: readonly Entry[]): Entry[][] {
  const withBoth = grouped(
    entries.map(personOf).filter(({ id, email }) => id && email),
    ({ id = '' }) => keyOf(id),
  );
  const emails = new Set(entries.flatMap(({ sender: { email } }) => (email ? keyOf(email) : [])));
  const byMailbox = grouped(emails, mailboxOf);
  const knownAs = (entry: Entry): string | undefined => {
    const person = personOf(entry);
    const sharers = withBoth.get(keyOf(person.id ?? '')) ?? [];
    // One ID and one name are one student, whichever of their addresses they used.
    const namesake = sharers.find(
      (other) => hasName(other, [person.name ?? '']) && !differ(other.group, person.group),
    );
    const owners = byMailbox.get(keyOf(person.id ?? '')) ?? [];
    const email = namesake?.email ?? person.email ?? sharers[0]?.email;
    const identity = email ?? (person.id && owners.length === 1 ? owners[0] : identityOf(person));
    return identity && keyOf(identity);
  };
  // A recording that was mailed as well as its code pasted is the form's student's.
  const senders = grouped(entries.filter(knownAs), gameOf);
  const keyFor = (entry: Entry): string => {
    const { sender, sitting } = entry;
    const ofGame = new Set(sender.name ? [] : senders.get(gameOf(entry))?.map(knownAs));
    const identity = knownAs(entry) ?? (ofGame.size === 1 ? [...ofGame][0] : undefined);
    const name = sender.name ?? sitting.name;
    return JSON.stringify(
      identity ?? (name ? [orderedKeyOf(name), keyOf(sender.group ?? '')] : [sitting.moves]),
    );
  };
  return [...grouped(entries, keyFor).values()].flatMap((same) => {
    const students: Entry[][] = [];
    for (const entry of same) {
      const own = students.find(([first]) => !areTwo(personOf(first), personOf(entry)));
      if (own) own.push(entry);
      else students.push([entry]);
    }
    return students;
  });
}

/** A text that the hand-ins of one game share. */
export function gameOf({ sitting: { name, seed, began, moves } }: Entry): string {
  return JSON.stringify([name, seed, began ?? moves]);
}

/** Who sent a hand-in, under the name that was typed if the form has none. */
function personOf({ sender, sitting }: Entry): Person {
  return { ...sender, name: sender.name ?? sitting.name };
}
