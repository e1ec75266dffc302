// `escape test FILE...`: plays scripts that say what they expect.
import { Command, CommanderError } from 'commander';
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { clean } from '../../../../core/text/clean.js';
import { InputError, messageOf } from '../../../../core/text/InputError.js';
import { readText } from '../../../../store/Files.js';
import { drawSeed } from '../../../../store/seeds.js';
import { locate } from '../../disk/bundled.js';
import { diskReader } from '../../disk/readFile.js';
import { writeTogether } from '../../disk/writeFile.js';
import { junitOf, type Verdict } from '../../playthrough/junit.js';
import { Playthrough } from '../../playthrough/Playthrough.js';
import { Script, ScriptError } from '../../playthrough/Script.js';
import { EXIT } from '../../cli/exit.js';
import { withFogFlag, withGameFlags, type GameFlags } from '../../cli/flags.js';
import { chalkFor, print, printError, printNote, STDOUT } from '../../cli/messages.js';
import { openRequired } from '../../cli/openGame.js';
import { checkOutput } from '../../cli/outputFile.js';
import { isSeedless } from '../../../../catalog/modes.js';

/** Runs every script, whatever came of those before it. */
export async function test(
  files: readonly string[],
  { junit, strict }: { junit?: string; strict?: boolean },
): Promise<void> {
  if (junit !== undefined) checkReport(junit);
  const verdicts: Verdict[] = [];
  for (const file of files) {
    const started = performance.now();
    const trouble = await troubleWith(file, strict);
    verdicts.push({ file, trouble, seconds: (performance.now() - started) / 1000 });
    await tell(file, trouble);
  }
  const kinds = verdicts.flatMap(({ trouble }) => trouble?.kind ?? []);
  if (files.length > 1) await print(`${files.length - kinds.length} of ${files.length} passed\n`);
  if (junit !== undefined) writeTogether(new Map([[junit, junitOf(verdicts)]]));
  if (kinds.length > 0) process.exitCode = kinds.includes('error') ? EXIT.unusable : EXIT.negative;
}

/** Throws an InputError unless the report is new or replaces an earlier one, and so not a script. */
function checkReport(path: string): void {
  if (!existsSync(path)) return;
  checkOutput(path, true);
  if (!/^\s*(<\?xml[^>]*>\s*)?(<testsuite|$)/.test(diskReader.read(path).toString()))
    throw new InputError(`${path} is not a test report, so --junit will not replace it`);
}

/** Plays one script. Nothing comes of one that passes. */
async function troubleWith(file: string, strict?: boolean): Promise<Verdict['trouble']> {
  let place = file;
  try {
    const script = new Script(readText(diskReader, file, { mayWait: true }));
    place = `${file}:${script.header.line}`;
    const { game, flags } = gameOf(script.header.words, dirname(file), strict);
    const prepared = await openRequired('#!', game, flags, flags.seed ?? drawSeed());
    const isDrawn = flags.seed === undefined && !isSeedless(prepared.spec);
    const note = isDrawn ? `${file} names no seed, so ${prepared.spec.seed} was drawn.` : '';
    if (note) printNote(note);
    const playthrough = new Playthrough(prepared, flags.fog);
    const failure = playthrough.run(script.stepsFor(prepared, playthrough.fields));
    if (!failure) return undefined;
    const messages = failure.messages.map((message) => `${file}:${failure.line}: ${message}`);
    return {
      kind: 'failure',
      messages: note ? [...messages, note] : messages,
      frame: await playthrough.frame(),
    };
  } catch (error) {
    if (!(error instanceof InputError || error instanceof CommanderError)) throw error;
    if (error instanceof ScriptError) place = `${file}:${error.line}`;
    const cause = messageOf(error)
      .replace(/^error: /, '')
      .replace('\n(', ' (');
    return { kind: 'error', messages: [`${place}: ${cause || error.cause}`] };
  }
}

/** The file and the flags of a `#!` line, with paths counted from `folder`. Throws a CommanderError. */
function gameOf(
  words: readonly string[],
  folder: string,
  strict: boolean | undefined,
): { game: string | undefined; flags: GameFlags & { fog?: boolean } } {
  const line = withFogFlag(withGameFlags(new Command().argument('[file]')))
    .option('--strict')
    .helpOption(false)
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .parse(words, { from: 'user' });
  const flags = line.opts<GameFlags>();
  const pathOf = (name: string | undefined): string | undefined =>
    name && locate(name, { folder, isStrict: strict ?? flags.strict }).path;
  return {
    game: pathOf(line.args[0]),
    flags: { ...flags, questions: pathOf(flags.questions), strict: true },
  };
}

/** Prints how a script fared. */
async function tell(file: string, trouble: Verdict['trouble']): Promise<void> {
  const { bold, green, red } = chalkFor(STDOUT);
  if (!trouble) return print(`${bold(`${clean(file)}:`)} ${green('ok')}\n`);
  if (trouble.kind === 'error') return trouble.messages.forEach(printError);
  await print(
    `${trouble.messages.map((each) => `${red(clean(each))}\n`).join('')}${trouble.frame}`,
  );
}
