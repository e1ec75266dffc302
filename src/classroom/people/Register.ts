// Who is who: which hand-ins are one student's, and which student of the class list that is.
import { grouped } from '../../core/grouped.js';
import { listed } from '../../core/text/phrases.js';
import type { Entry } from '../inbox/Inbox.js';
import {
  areTwo,
  differ,
  hasName,
  identityOf,
  keyOf,
  mailboxOf,
  mayBeOneName,
  nameKeyOf,
  orderedKeyOf,
  type Person,
} from './Person.js';
import { byStudent, gameOf } from './senders.js';

/** Past so many pairs of a stray student and an absent one, the list is another class's, and no likeness is sought. */
const MOST_PAIRS = 100_000;

/** One student, with all that they handed in. */
export interface Pupil {
  readonly entries: readonly Entry[];
  /** What the form says of them, or else the class list. */
  readonly person: Person;
  /** What the teacher should know of who they are. */
  readonly flags: string[];
}

/** Somebody on the class list for whom nothing counts. */
export interface Absentee extends Person {
  /** Students who handed in, and who may be this one. */
  readonly maybe: readonly string[];
}

/** Some hand-ins that are known to be one student's, and the lines of the class list that they fit. */
interface Claim {
  readonly entries: readonly Entry[];
  readonly person: Person;
  /** The form's name for them, and those that they typed. */
  readonly names: readonly string[];
  readonly fits: readonly Person[];
  /** Set if an email or an ID fits, and not only a name. */
  readonly isProven?: boolean;
}

/** An email or an ID says who a student is. A name does only where there is neither, and what is in doubt is never settled by a guess. */
export class Register {
  readonly pupils: Pupil[] = [];
  readonly absent: Absentee[];
  private readonly byIdentity: Map<string, { person: Person }[]>;
  private readonly byName: Map<string, Person[]>;

  constructor(entries: readonly Entry[], roster: readonly Person[] = []) {
    this.byName = grouped(roster, ({ name = '' }) => nameKeyOf(name));
    this.byIdentity = grouped(
      roster.flatMap((person) => {
        const keys = new Set([
          ...keysOf(person),
          ...(person.email ? [mailboxOf(person.email)] : []),
        ]);
        return [...keys].map((key) => ({ key, person }));
      }),
      ({ key }) => key,
    );
    const claims = byStudent(entries).flatMap((own) => this.claimsOf(own));
    const owners = ownersAmong(claims);
    const absent = roster.filter((person) => !owners.has(person));
    const owned = new Set([...owners.values()].flat());
    const strays = claims.filter((claim) => !owned.has(claim));
    const isSought = strays.length * absent.length <= MOST_PAIRS;
    const likes = new Map(
      strays.map((claim) => [
        claim,
        isSought ? absent.filter((person) => isLike(claim, person)) : [],
      ]),
    );
    for (const [listedAs, own] of owners) {
      const all = own.flatMap((claim) => claim.entries);
      const person = merged([
        { name: listedAs.name },
        ...own.map((claim) => claim.person),
        listedAs,
      ]);
      this.pupils.push({ entries: all, person, flags: namesFlag(all) });
    }
    const namesakes = grouped(claims, ({ names }) => nameKeyOf(names[0] ?? ''));
    for (const [claim, like] of likes) {
      const { entries: own, person, names } = claim;
      const hasNamesake =
        !identityOf(person) && names[0] && namesakes.get(nameKeyOf(names[0]))?.[1];
      const flags = [
        ...namesFlag(own),
        ...(hasNamesake && !person.group
          ? ['has the name of another student, and no email or ID']
          : []),
        ...(like.length > 0
          ? [`may be ${listed([...new Set(like.map(labelOf))], 'or')} of the roster`]
          : []),
        ...(like.length === 0 && roster.length > 0 ? ['is not on the roster'] : []),
      ];
      this.pupils.push({ entries: own, person, flags });
    }
    for (const sharers of grouped(this.pupils, ({ person }) => keyOf(person.email ?? '')).values())
      if (sharers.length > 1 && sharers[0].person.email)
        for (const { flags } of sharers) flags.push('has the email of another student');
    this.absent = absent.map((person) => ({
      ...person,
      maybe: strays
        .filter((claim) => likes.get(claim)?.includes(person))
        .map((claim) => labelOf(namedIn(claim))),
    }));
  }

  /** The claim of one student's hand-ins. Where only a name joins them, and the list has that name twice, each game makes its own. */
  private claimsOf(entries: readonly Entry[]): Claim[] {
    const person = merged(entries.map(({ sender }) => sender));
    const names = [person.name ?? '', ...entries.map(({ sitting }) => sitting.name)].filter(
      Boolean,
    );
    for (const key of new Set(entries.flatMap(({ sender }) => keysOf(sender)))) {
      // An ID may be only a place on one class's roll.
      const lines = (this.byIdentity.get(key) ?? [])
        .map((each) => each.person)
        .filter(
          (line) => key.includes('@') || !areTwo({ group: person.group, name: names[0] }, line),
        );
      const inClass = lines.filter(({ group }) => !differ(person.group, group));
      const named = lines.filter((line) => hasName(line, names));
      const proven = [lines, named, inClass].find(({ length }) => length === 1);
      if (proven) return [{ entries, person, names, fits: proven, isProven: true }];
    }
    const named = names.map((name) => this.byName.get(nameKeyOf(name))).find(Boolean) ?? [];
    const possible = named.filter(
      (other) => !differ(person.email, other.email) && !differ(person.id, other.id),
    );
    const inClass = possible.filter(({ group }) => !differ(person.group, group));
    const near = inClass.length > 0 ? inClass : possible;
    const inOrder = near.filter(({ name = '' }) => orderedKeyOf(name) === orderedKeyOf(names[0]));
    const fits = inOrder.length > 0 ? inOrder : near;
    if (fits.length < 2 || identityOf(person)) return [{ entries, person, names, fits }];
    return [...grouped(entries, gameOf).values()].map((own) => ({
      entries: own,
      person,
      names,
      fits,
    }));
  }
}

/** As in "Ann Lee (ann@example.org)". */
export function labelOf(person: Person): string {
  const [{ name }, detail] = [person, identityOf(person) ?? person.group];
  return name && detail ? `${name} (${detail})` : (name ?? detail ?? '');
}

/** The keys of all that may say who a person is, the surest first. */
function keysOf({ email, id, otherIds = [], account }: Person): string[] {
  return [
    ...new Set([email, id, ...otherIds, account].flatMap((each) => (each ? keyOf(each) : []))),
  ];
}

/** The claims that each line of the class list surely belongs to. Two emails or IDs that fit it only by their name do not. */
function ownersAmong(claims: readonly Claim[]): Map<Person, Claim[]> {
  const owners = new Map<Person, Claim[]>();
  for (const [person, all] of grouped(
    claims.filter(({ fits }) => fits.length === 1),
    ({ fits }) => fits[0],
  )) {
    const proven = all.filter(({ isProven }) => isProven);
    const identified = all.filter((claim) => identityOf(claim.person));
    const groups = new Set(
      all.flatMap((claim) => (claim.person.group ? keyOf(claim.person.group) : [])),
    );
    const isOne = identified.length <= Math.max(1, proven.length) && groups.size <= 1;
    const own = isOne ? all : proven;
    // Two students who gave one email or ID are not made one by the list.
    const areSeveral = own.some((claim) => areTwo(namedIn(own[0]), namedIn(claim)));
    const sure = areSeveral ? own.filter(({ names }) => hasName(person, names)) : own;
    if (sure.length > 0) owners.set(person, sure);
  }
  // Lines that hold nothing but one name are alike, so it does not matter which student has which.
  const alike = claims.filter(
    ({ fits, person }) =>
      fits.length > 1 &&
      identityOf(person) &&
      !fits.some(identityOf) &&
      new Set(fits.map(({ group }) => group)).size === 1,
  );
  for (const all of grouped(alike, ({ fits }) => fits[0]).values())
    if (all.length <= all[0].fits.length)
      all.forEach((claim, at) => owners.set(claim.fits[at], [claim]));
  return owners;
}

/** A claim's student, under the first of their names. */
function namedIn({ person, names }: Claim): Person {
  return { ...person, name: names[0] };
}

/** Whether a student who is not surely on the class list may be one who is. */
function isLike({ names, person }: Claim, { name = '', email = '' }: Person): boolean {
  return (
    names.some((each) => mayBeOneName(each, name || mailboxOf(email))) ||
    (email !== '' && mailboxOf(email) === mailboxOf(person.email))
  );
}

/** One person, with the first that is known of each thing. */
function merged(people: readonly Person[]): Person {
  const first = (field: Exclude<keyof Person, 'otherIds'>): string | undefined =>
    people.find((each) => each[field])?.[field];
  return {
    email: first('email'),
    id: first('id'),
    account: first('account'),
    name: first('name'),
    group: first('group'),
  };
}

/** The flag of a student whose games have unlike names in them, as when two pupils use one account. */
function namesFlag(entries: readonly Entry[]): string[] {
  const [first, ...rest] = new Set(entries.map(({ sitting }) => sitting.name).filter(Boolean));
  const others = rest.filter((name) => !mayBeOneName(first, name));
  return others.length > 0 ? [`has games under the names ${listed([first, ...others])}`] : [];
}
