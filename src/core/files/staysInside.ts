// Keeping a file from naming others outside its own folder.

/** Whether a path stays in or under the folder that it is taken from. */
export function staysInside(path: string): boolean {
  return !/^([/\\]|[a-z]:)/i.test(path) && !path.split(/[/\\]/).includes('..');
}
