// Makes a stack trace name the lines of the sources. Vitest maps only the files that it has loaded itself.
import { findSourceMap } from 'node:module';

const PLACE = /((?:file:\/\/)?\/[^\s()]*\/src\/[^\s()]*\.ts):(\d+):(\d+)/g;
const { prepareStackTrace } = Error;

if (prepareStackTrace)
  Error.prepareStackTrace = (error, sites) =>
    prepareStackTrace(error, sites).replace(PLACE, (place, file, line, column) => {
      const origin = findSourceMap(file)?.findOrigin(Number(line), Number(column));
      return origin?.lineNumber ? `${file}:${origin.lineNumber}:${origin.columnNumber}` : place;
    });
