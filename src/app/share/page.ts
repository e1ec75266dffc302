// The HTML files of a shared game and of the desk. Their policy lets only their own script and style run, and allows no request.
import { sha256 } from '@noble/hashes/sha2.js';
import { base64 } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { clean } from '../../core/text/clean.js';
import { formatShared, type Shared } from './Shared.js';
import { STYLE } from './style.js';

/** The whole file. `program` is the built script of hosts/web. */
export function pageOf(shared: Shared, program: string): string {
  const title = clean(shared.title).replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const body = `<main>
<div id="screen"></div>
<div id="warning" role="alert"></div>
<div id="news" role="status"></div>
</main>
<script id="shared" type="application/json">${formatShared(shared).replaceAll('<', '\\u003c')}</script>`;
  return documentOf(title, body, [program], [STYLE]);
}

/** The whole file of the desk. `game` is the script of a quiz's page, which is tried in a tab under the desk's policy. */
export function deskPageOf(program: string, style: string, game: string): string {
  const body = `<div id="desk"></div>
<script id="game" type="text/plain">${base64.encode(deflateSync(strToU8(game), { level: 9 }))}</script>`;
  return documentOf("Teacher's desk", body, [program, game], [style, STYLE]);
}

/** The `game` of `deskPageOf`, from the text of its element. */
export function gameInDesk(packed: string): string {
  return strFromU8(inflateSync(base64.decode(packed)));
}

/** A page that runs the first of some scripts in the first of some styles. Its policy allows the others too. */
function documentOf(
  title: string,
  body: string,
  scripts: readonly string[],
  styles: readonly string[],
): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyOf(scripts, styles)}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${styles[0]}</style>
</head>
<body>
${body}
<noscript>This page needs JavaScript. If this is a preview, save the file and open it in a browser.</noscript>
<script>${scripts[0]}</script>
</body>
</html>
`;
}

/** The security policy of a page that has some scripts and styles. */
function policyOf(scripts: readonly string[], styles: readonly string[]): string {
  const hashesOf = (texts: readonly string[]): string =>
    texts
      .map((text) => `'sha256-${base64.encode(sha256(new TextEncoder().encode(text)))}'`)
      .join(' ');
  return `default-src 'none'; script-src ${hashesOf(scripts)}; style-src ${hashesOf(styles)}; worker-src blob:; img-src data:; media-src blob:; base-uri 'none'; form-action 'none'`;
}
