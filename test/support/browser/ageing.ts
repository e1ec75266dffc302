// Takes from a browser what Safari 15 or Firefox 115 lacks. Every page in Chromium is tested so.

/** The part that works in Node too. */
export const AGEING = `for (const name of ['at', 'findLast', 'findLastIndex', 'toReversed', 'toSorted', 'toSpliced', 'with'])
    for (const { prototype } of [Array, String, Object.getPrototypeOf(Int8Array)]) delete prototype[name];
  delete Object.hasOwn; delete Intl.Segmenter; delete globalThis.structuredClone;`;
export const AGEING_PAGE = `${AGEING} delete AbortSignal.prototype.throwIfAborted; delete AbortSignal.prototype.reason;
  RegExp = new Proxy(RegExp, { construct(Native, [pattern, flags]) {
    if (/\\(\\?<[=!]/.test(pattern)) throw new SyntaxError('no looking behind');
    return new Native(pattern, flags);
  } });`;
