// What a terminal's characters and finished escape sequences mean as inputs.
import type { Input } from '../../../ui/Host.js';

const CONTROL_KEYS: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
};
const SEQUENCE_KEYS = new Map(
  Object.entries({
    up: '[A OA',
    down: '[B OB',
    right: '[C OC',
    left: '[D OD',
    home: '[H OH [1~ [7~',
    end: '[F OF [4~ [8~',
    delete: '[3~',
    pageup: '[5~',
    pagedown: '[6~',
    backtab: '[Z',
    enter: 'OM',
    'shift-escape': '[27;2;27~',
    // The keypad, which blessed puts in its application mode.
    ...Object.fromEntries([...'*+,-./0123456789='].map((key) => [key, `O${keypadLetterOf(key)}`])),
  }).flatMap(([name, sequences]) =>
    sequences.split(' ').map((sequence) => [sequence, name] as const),
  ),
);
/** The kitty protocol's keypad, which it numbers from here. */
const FIRST_KEYPAD_CODE = 57399;
const KEYPAD = [
  ...'0123456789./*-+',
  'enter',
  '=',
  ',',
  'left',
  'right',
  'up',
  'down',
  'pageup',
  'pagedown',
  'home',
  'end',
  '',
  'delete',
  '5',
];
/** Its other keys without a character lie in the private use area too. */
const PRIVATE_USE = /\p{Co}/u;
const MODIFIERS = { shift: 1, ctrl: 4, locks: 64 + 128 };
const RELEASE = '3';

/** The letter by which a terminal reports a key of the keypad. */
function keypadLetterOf(key: string): string {
  return key === '=' ? 'X' : String.fromCharCode(key.charCodeAt(0) + 64);
}

/** The key of one character. */
export function keyOf(character: string): string {
  return (
    CONTROL_KEYS[character] ??
    (character < ' ' ? `ctrl-${String.fromCharCode(character.charCodeAt(0) + 96)}` : character)
  );
}

/** The input of a finished sequence; none if it is not one that we know. */
export function inputsOf(sequence: string): Input[] {
  const key = sequence === '' ? 'escape' : SEQUENCE_KEYS.get(sequence);
  if (key) return [{ key }];
  if (sequence === '[O') return [{ blur: true }];
  const report = /^\[<(\d+);(\d+);(\d+)([Mm])$/.exec(sequence);
  if (!report) return kittyInputsOf(sequence);
  const [code, column, row] = report.slice(1, 4).map(Number);
  if (code & 64) return code & 2 ? [] : [{ key: code & 1 ? 'wheel-down' : 'wheel-up' }];
  const at = { x: column - 1, y: row - 1 };
  if ((code & 35) === 35) return [{ mouse: { action: 'hover', button: 'left', ...at } }];
  if (code & 1) return [];
  const action = report[4] === 'm' ? 'up' : code & 32 ? 'drag' : 'down';
  return [{ mouse: { action, button: code & 2 ? 'right' : 'left', ...at } }];
}

/** The press, repeat or release of a key in the kitty keyboard protocol. */
function kittyInputsOf(sequence: string): Input[] {
  const fields =
    /^\[(\d{1,6})(?::(\d{0,6}))?(?::(\d{1,6}))?(?:;(\d*)(?::(\d))?)?(?:;[\d:]+)?([u~A-H])$/.exec(
      sequence,
    );
  if (!fields) return [];
  const [, own, shifted, base, modifiers, event, ending] = fields;
  // On a layout with other letters, a key counts as the one in its place on the standard layout.
  const code = Number(own) > 127 ? (base ?? own) : own;
  const held = (Number(modifiers || 1) - 1) & ~MODIFIERS.locks;
  const key =
    ending === 'u'
      ? kittyKeyOf(Number(code))
      : SEQUENCE_KEYS.get(ending === '~' ? `[${code}~` : `[${ending}`);
  if (!key) return [];
  if (event === RELEASE) return [{ release: key }];
  if (held === 0) return [{ key }];
  if (ending !== 'u') return [];
  if (held === MODIFIERS.ctrl && /^[a-z]$/.test(key)) return [{ key: `ctrl-${key}` }];
  if (held === MODIFIERS.shift && key === 'escape') return [{ key: 'shift-escape' }];
  return held === MODIFIERS.shift ? [{ key: kittyKeyOf(Number(shifted || code)) ?? key }] : [];
}

/** The key with one of that protocol's numbers, if we have a name for it. */
function kittyKeyOf(code: number): string | undefined {
  const character = String.fromCodePoint(code);
  if (PRIVATE_USE.test(character)) return KEYPAD[code - FIRST_KEYPAD_CODE];
  return character === '\x1b' ? 'escape' : keyOf(character);
}
