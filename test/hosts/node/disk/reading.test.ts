import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { decodeText } from '../../../../src/core/files/decode.js';
import { disk } from '../../../../src/hosts/node/disk/disk.js';
import { typedPath } from '../../../../src/hosts/node/disk/home.js';
import { readText } from '../../../../src/store/Files.js';
import { BIN, escape, fileWith, read, scratch } from '../../../support/files.js';

it("reads the marks of Windows-1252 that are not Latin-1's", () => {
  const bytes = Buffer.from('\x80 \x93It\x92s\x94 \x96 \x9cuf\x85 \x9f \xe9', 'latin1');
  expect(readText(disk, fileWith(bytes))).toBe('€ “It’s” – œuf… Ÿ é');
});

/** A text in an old encoding, by a search of what the platform decodes. */
function encoded(text, encoding) {
  const decoder = new TextDecoder(encoding);
  const bytesOf = (character) => {
    if (character < '\x80') return [character.charCodeAt(0)];
    for (let code = 0x80; code <= 0xffff; code = code === 0xff ? 0x8140 : code + 1) {
      const bytes = code > 0xff ? [code >> 8, code & 0xff] : [code];
      if (decoder.decode(Uint8Array.from(bytes), { stream: true }) + decoder.decode() === character)
        return bytes;
    }
    throw new Error(`${encoding} has no ${character}`);
  };
  return Buffer.from([...text].flatMap(bytesOf));
}

describe('a file that is not Unicode', () => {
  it.each([
    ['windows-1251', 'Столица России?,Москва'],
    ['windows-1251', 'кот,cat\nсобака,dog'],
    ['windows-1250', 'Które miasto jest stolicą Polski?,Warszawa\nNajdłuższa rzeka?,Wisła'],
    ['windows-1253', 'γάτα,cat\nσκύλος,dog'],
    ['windows-1254', 'ağaç,tree\nkız,girl\nkuş,bird'],
    ['shift_jis', '日本の首都は?,東京'],
    ['gbk', '中国的首都是哪里?,北京'],
    ['euc-kr', '고양이,cat\n개,dog'],
    ['macintosh', 'été,summer\nélève,pupil\nforêt,forest'],
    ['windows-1252', 'año,year\nniño,child\nmañana,tomorrow'],
    ['windows-1252', 'à,to\noù,where\nà côté,beside'],
    ['windows-1252', 'þú,you\nmaður,man\nþað,it'],
    ['windows-1252', '90°,right angle\n½,half\n5 × 3,15\nm³,volume'],
  ])('is read in %s: %j', (encoding, rows) => {
    const text = `question,answer\n${rows}\n`;
    expect(decodeText(encoded(text, encoding))).toBe(text);
  });

  it('is judged by its words, however late they come', () => {
    const text = `${'question,answer\n'.repeat(20_000)}Столица России?,Москва\nРека?,Волга`;
    expect(decodeText(encoded(text, 'windows-1251')).slice(-5)).toBe('Волга');
  });

  it('has its encoding named by every command, until --encoding settles it', () => {
    const folder = scratch();
    const sheet = fileWith(encoded('question,answer\n猫,cat\n狗,dog\n', 'gbk'), 'a.csv', folder);
    const scenario = fileWith('title: T\nquestions: a.csv\n', 'a.yaml', folder);
    const page = join(folder, 'a.html');
    for (const words of [
      ['questions', sheet],
      ['check', scenario],
      ['maze.txt', '--questions', sheet],
      ['report', fileWith('none'), '--quiz', sheet],
      ['share', sheet, '--force', '--output', page],
    ]) {
      const said = (...more) => Object.values(escape([...words, ...more])).join();
      expect(said()).toMatch(/read as windows-1252, which gives "Ã¨".*--encoding/);
      expect(said('--encoding', 'gbk')).not.toMatch(/Unicode|error/);
    }
    expect(escape(['questions', scenario, '--encoding', 'gbk']).stdout).toContain('猫');
    expect(escape(['questions', sheet, '--encoding', 'elvish'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no encoding "elvish"'),
    });
    expect(readFileSync(page, 'utf8')).not.toContain('MacCyrillic');
  });

  it('needs no word if it is a Western maze, and only such a file loads the detector', () => {
    const spy = fileWith(
      "process.on('exit', () => console.log(/jschardet/.test(Object.keys(require.cache))))",
      'spy.cjs',
    );
    const check = (bytes) =>
      spawnSync(process.execPath, ['-r', spy, BIN, 'check', '--strict', fileWith(bytes)]).stdout;
    const maze = read('mazes/maze.txt').replace('@ ', '@\xa0').replace('# ', '#\xa0');
    expect(String(check(Buffer.from(maze, 'latin1')))).toMatch(/: ok.*\ntrue\n$/);
    expect(String(check(Buffer.from(maze)))).toMatch(/: ok.*\nfalse\n$/);
  });
});

it('takes a text with a stray NUL, and refuses a binary file', () => {
  const form = 'name,answer\nRenée,a\0b\nZoë,something else\n';
  for (const encoding of ['utf8', 'latin1', 'utf16le'])
    expect(decodeText(Buffer.from(encoding === 'utf16le' ? `\ufeff${form}` : form, encoding))).toBe(
      form,
    );
  for (const bytes of [Buffer.alloc(99), gzipSync(read('README.md')), Buffer.from(form, 'utf16le')])
    expect(() => decodeText(bytes)).toThrow('not a text file');
});

it.each([
  ["'/a b/it'\\''s.txt' ", "/a b/it's.txt"],
  ['/a\\ b/c\\ \\(1\\).txt ', '/a b/c (1).txt'],
  ['"/a b/\\"c\\".txt"', '/a b/"c".txt'],
  ['file:///a%20b/c.txt', '/a b/c.txt'],
  ["Ada's and Bo's.txt", resolve("Ada's and Bo's.txt")],
  ['~/my\\ maze.txt', join(homedir(), 'my maze.txt')],
])('takes the dropped or typed path %s', (typed, path) => {
  expect(typedPath(typed)).toBe(path);
});

it('takes the name of a file that is there as it is', () => {
  const path = fileWith('', 'back\\ slash');
  expect(typedPath(path)).toBe(path);
});
