// `escape-from-cs162/terminal`: the part of the library that uses the terminal. See docs/extending.md.
export { play, type PlayOptions } from './hosts/node/playOwn.js';
