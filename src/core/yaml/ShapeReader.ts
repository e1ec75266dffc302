// Between the lists, maps and texts of a YAML file and the values that a format wants.
import { unknownName } from '../text/nearest.js';
import { listed } from '../text/phrases.js';
import type { Complaint, Data, Path } from './YamlFile.js';

/** The base of a format's reader. It takes data of any shape, and notes where the shape was wrong. */
export abstract class ShapeReader {
  readonly complaints: Complaint[] = [];

  /** A file's `version`, if it is there and can be read. */
  protected version(data: unknown, newest: number): number | undefined {
    const version = this.number(data, ['version']);
    if (version === undefined || (Number.isInteger(version) && version >= 1 && version <= newest))
      return version;
    this.complain(
      ['version'],
      version > newest
        ? `version ${version} is from a newer release of the game; upgrade to open it`
        : `the version must be ${newest > 1 ? `from 1 to ${newest}` : 1}`,
    );
    return undefined;
  }

  /** Names with values. With `keys`, only those names are allowed, in any case. */
  protected map(data: unknown, path: Path, keys?: readonly string[]): Map<string, unknown> {
    const map = new Map<string, unknown>();
    if (data && !(data instanceof Map))
      this.complain(
        path,
        `this must be "name: value" pairs${keys ? `, such as ${listed(keys.slice(0, 3), 'or')}` : ''}`,
      );
    for (const [key, value] of data instanceof Map ? data : []) {
      if (typeof key !== 'string') this.complain(path, 'a name here must be plain text');
      else if (!keys) map.set(key, value);
      else if (!keys.includes(key.toLowerCase()))
        this.complain([...path, key], unknownName('key', key, keys), true);
      else if (map.has(key.toLowerCase()))
        this.complain([...path, key], `"${key}" is here twice; remove one`, true);
      else map.set(key.toLowerCase(), value);
    }
    return map;
  }

  /** A list, each item of which is read by `read`. */
  protected list<T>(data: unknown, path: Path, read: (item: unknown, path: Path) => T): T[] {
    if (Array.isArray(data))
      return data.map((item, index) => read.call(this, item, [...path, index]));
    if (data)
      this.complain(
        path,
        `"${path.at(-1)}" must be a list; start each item on a line of its own with a dash, or write [a, b]`,
      );
    return [];
  }

  /** Text, if the value is there. */
  protected text(data: unknown, path: Path): string | undefined {
    if (typeof data === 'string') return data;
    if (data) this.complain(path, 'this must be text; put it in quotes if it starts with { or [');
    return undefined;
  }

  /** A number, if the value is there. */
  protected number(data: unknown, path: Path): number | undefined {
    if (typeof data === 'string' && /^-?(\d*\.)?\d+$/.test(data)) return Number(data);
    if (data) this.complain(path, 'this must be a number, such as 10');
    return undefined;
  }

  /** True, or else nothing. */
  protected flag(data: unknown, path: Path): true | undefined {
    if (typeof data === 'string' && /^(true|yes)$/i.test(data)) return true;
    if (data && !(typeof data === 'string' && /^(false|no)$/i.test(data)))
      this.complain(path, 'this must be true or false');
    return undefined;
  }

  /** Notes an error. */
  protected complain(path: Path, message: string, isKey = false): void {
    this.complaints.push({ path, message, severity: 'error', isKey });
  }
}

/** A map of the fields that have something in them. */
export function mapOf(
  fields: Record<string, Data | number | boolean | undefined>,
): Map<string, Data> {
  const present = Object.entries(fields).filter(
    ([, value]) =>
      value !== undefined && value !== false && !(Array.isArray(value) && value.length === 0),
  );
  return new Map(
    present.map(([key, value]) => [key, typeof value === 'object' ? value : String(value)]),
  );
}
