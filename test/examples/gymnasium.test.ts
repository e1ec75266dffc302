import { execFileSync, spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { BIN, ROOT } from '../support/files.js';

const PYTHON = process.env.PYTHON ?? 'python3';
const isMissing = spawnSync(PYTHON, ['-c', 'import gymnasium']).status !== 0;
if (isMissing) console.warn('Skipped: the Gymnasium example needs $PYTHON to have gymnasium.');

const python = (...args) =>
  execFileSync(PYTHON, ['-B', ...args], {
    cwd: ROOT,
    encoding: 'utf8',
    env: {
      ...process.env,
      PYTHONPATH: 'examples/gymnasium',
      ESCAPE_COMMAND: `'${process.execPath}' '${BIN}'`,
    },
  });

describe.skipIf(isMissing)('the Gymnasium example', () => {
  it('passes check_env without a warning', () => {
    expect(python('-W', 'error', 'test/examples/check_env.py')).toBe('checked\n');
  });

  it('learns', () => {
    const shares = python('examples/gymnasium/learn.py')
      .match(/\d+(?=%)/g)
      .map(Number);
    expect(shares[0]).toBeLessThan(50);
    expect(shares.at(-1)).toBeGreaterThan(90);
  });
});
