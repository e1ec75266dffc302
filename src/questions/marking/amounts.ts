// Numbers as people write them: with either decimal mark, in groups of three, and with a unit.
import { folded, withoutFullStop } from './spelling.js';

/** A sign and a currency in either order, the figures, a power of ten, and a unit. */
const AMOUNT =
  /^([-+]?) ?(\p{Sc}?) ?([-+]?)([.,]?\d(?:[\d.,' ]*\d)?)(e[-+]?\d+)? ?([%‰°\p{Sc}]|[°\p{L}].*|)$/u;
/** Groups of three (or of two, as in India) with one mark between them, and any decimals after another. */
const GROUPED = /^([1-9]\d{0,2}([.,' ])(?:(?:\d{3}\2)*|(?:\d\d,)+)\d{3})(?:(?!\2)[.,](\d+))?$/;
const UNGROUPED = /^(\d*)(?:[.,](\d+))?$/;
/** One that is in no list, as those of `f(1,2)` and `1,2,3` are, and cannot part thousands. */
const DECIMAL_COMMA = /(^|[^\p{L}\d,.([{])(0,\d+|\d+,(\d\d?|\d{4,}))(?![\d)\]}]|,\d|-\p{L})/u;

/** A number with its unit. */
export interface Amount {
  /** What it may mean, each spelt in one way, as in `-0.5`: texts, since a float would round a long one. */
  readonly values: readonly string[];
  /** Empty if it has none. */
  readonly unit: string;
  /** Whether the way in which it is written may be the point, as in `0101` and `1e3`. */
  readonly hasForm: boolean;
}

/** What a row's decimal comma says of a mark before exactly three digits. */
export interface Notation {
  /** Such a comma is a decimal one, unless the digits are `000`. */
  readonly isCommaDecimal?: boolean;
  /** Such a point is read as a comma otherwise is. */
  readonly mayPointGroup?: boolean;
}

/** The amount that a text is, if it is one. */
export function amountIn(text: string, notation: Notation = {}): Amount | undefined {
  const parts = AMOUNT.exec(withoutFullStop(folded(text)));
  if (!parts) return undefined;
  const [, before, currency, after, figures, power = '', unit] = parts;
  if ((before && after) || (currency && unit)) return undefined;
  const values = readingsOf(figures, notation, currency !== '').map((value) =>
    before + after === '-' && value !== '0' ? `-${value}${power}` : value + power,
  );
  const hasForm = power !== '' || /^0\d/.test(figures);
  return values.length > 0 ? { values, unit: currency + unit, hasForm } : undefined;
}

/** The number that a text is, or NaN. A comma before exactly three digits parts thousands. */
export function numberIn(text: string): number {
  const amount = amountIn(text);
  return amount?.unit === '' ? Number(amount.values[0]) : NaN;
}

/** Whether a text has a number in it whose comma can only be a decimal mark. */
export function hasDecimalComma(text: string): boolean {
  return DECIMAL_COMMA.test(text);
}

/** What some figures may mean: first with their mark parting thousands, then with it before decimals. */
function readingsOf(figures: string, notation: Notation, isPrice: boolean): string[] {
  const [grouped, ungrouped] = [GROUPED.exec(figures), UNGROUPED.exec(figures)];
  const asGroups = grouped ? [spelt(grouped[1].replace(/\D/g, ''), grouped[3])] : [];
  const asDecimals = ungrouped ? [spelt(ungrouped[1], ungrouped[2])] : [];
  if (!grouped || !ungrouped) return [...asGroups, ...asDecimals];
  const isComma = grouped[2] === ',';
  if (!isComma && !notation.mayPointGroup) return asDecimals;
  if (figures.endsWith('000')) return asGroups;
  if (isComma && notation.isCommaDecimal) return asDecimals;
  return isComma && isPrice ? asGroups : [...asGroups, ...asDecimals];
}

/** A number without the zeros that add nothing. */
function spelt(whole: string, decimals = ''): string {
  const kept = decimals.replace(/0+$/, '');
  return (whole.replace(/^0+/, '') || '0') + (kept && `.${kept}`);
}
