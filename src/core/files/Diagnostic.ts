// What is wrong with a file, and where.

/** One finding about a file. `line` and `column` count from 1. */
export interface Diagnostic {
  readonly line: number;
  readonly column: number;
  readonly severity: 'error' | 'warning';
  /** What is wrong, and how to mend it. */
  readonly message: string;
}

/** The most findings reported of one file. */
export const MAX_DIAGNOSTICS = 20;

/** An error at a place. */
export function errorAt(line: number, column: number, message: string): Diagnostic {
  return { line, column, severity: 'error', message };
}

/** A warning at a place. */
export function warningAt(line: number, column: number, message: string): Diagnostic {
  return { line, column, severity: 'warning', message };
}

/** Whether a finding stops the file from being played. */
export function isError(finding: Pick<Diagnostic, 'severity'>): boolean {
  return finding.severity === 'error';
}

/** For sorting findings, the errors before the warnings. */
export function errorsFirst(a: Pick<Diagnostic, 'severity'>, b: typeof a): number {
  return Number(isError(b)) - Number(isError(a));
}

/** The findings to report, in the file's order. Warnings never crowd out an error. */
export function reportable(findings: readonly Diagnostic[]): Diagnostic[] {
  const byPlace = (a: Diagnostic, b: Diagnostic): number => a.line - b.line || a.column - b.column;
  return findings
    .toSorted((a, b) => errorsFirst(a, b) || byPlace(a, b))
    .slice(0, MAX_DIAGNOSTICS)
    .sort(byPlace);
}
