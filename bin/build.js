// Builds dist/ afresh.
import { rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
await Promise.all([import('./buildLibrary.js'), import('./buildWeb.js')]);
// It comes last, as bin/prepare.js takes it to mean that all is built.
await import('./buildCommand.js');
