// `escape-from-cs162/terminal`: the part of the library that uses the terminal. It too is kept in every later release.
export { play, type PlayOptions } from './hosts/node/playOwn.js';
