// V8's flags for the processes that last a whole run of the tests.

/** Most code runs too briefly to repay the compiler, and no core is idle to help the collector. It saves a tenth or more. */
export const THRIFTY = [
  '--interrupt-budget=600000',
  '--single-threaded-gc',
  '--min-semi-space-size=32',
];
