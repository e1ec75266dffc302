// Playthroughs' results as JUnit XML, which CI systems and graders read.
import { clean } from '../../../core/text/clean.js';

/** How one script fared. An `error` is a script that could not be run. */
export interface Verdict {
  readonly file: string;
  readonly seconds: number;
  readonly trouble?: {
    readonly kind: 'failure' | 'error';
    /** Each begins with its file and line. */
    readonly messages: readonly string[];
    readonly frame?: string;
  };
}

/** One suite, with a case for each script. */
export function junitOf(verdicts: readonly Verdict[]): string {
  const count = (kind: string): number =>
    verdicts.filter(({ trouble }) => trouble?.kind === kind).length;
  const seconds = verdicts.reduce((sum, each) => sum + each.seconds, 0);
  const totals = `name="playthroughs" tests="${verdicts.length}" failures="${count('failure')}" errors="${count('error')}" time="${seconds.toFixed(3)}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite ${totals}>`,
    ...verdicts.map(caseOf),
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}

/** A script's element. */
function caseOf({ file, seconds, trouble }: Verdict): string {
  const tag = `    <testcase classname="playthroughs" name="${escaped(file)}" file="${escaped(file)}" time="${seconds.toFixed(3)}"`;
  if (!trouble) return `${tag}/>`;
  const { kind, messages, frame = '' } = trouble;
  const text = [...messages, ...frame.split('\n')].map(escaped).join('\n').trimEnd();
  return `${tag}>\n      <${kind} message="${escaped(messages[0])}">${text}</${kind}>\n    </testcase>`;
}

/** One line of text, fit for an element or an attribute. XML cannot hold U+FFFE or U+FFFF at all. */
function escaped(text: string): string {
  const names: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };
  return clean(text)
    .replace(/[\ufffe\uffff]/g, '\ufffd')
    .replace(/[&<>"]/g, (mark) => `&${names[mark]};`);
}
