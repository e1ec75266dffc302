// Makes a stack trace name the lines of the sources. Vitest maps only the files that it has loaded itself.
import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { dirname, resolve } from 'node:path';

const PLACE = /(?:file:\/\/)?(\/[^\s()]*\/compiled\/[^\s()]*\.js):(\d+):(\d+)/g;
const { prepareStackTrace } = Error;

/** Each is worked out once. Playwright takes a trace at each call, from the same few places. */
const [maps, traces] = [new Map(), new Map()];

function originOf(place, file, line, column) {
  if (!maps.has(file))
    maps.set(file, new SourceMap(JSON.parse(readFileSync(`${file}.map`, 'utf8'))));
  const { fileName, lineNumber, columnNumber } = maps
    .get(file)
    .findOrigin(Number(line), Number(column));
  return fileName ? `${resolve(dirname(file), fileName)}:${lineNumber}:${columnNumber}` : place;
}

if (prepareStackTrace)
  Error.prepareStackTrace = (error, sites) => {
    const raw = `${error}\n${sites.join('\n')}`;
    if (!traces.has(raw)) traces.set(raw, prepareStackTrace(error, sites).replace(PLACE, originOf));
    return traces.get(raw);
  };
