// A lint rule: what may run on a page uses nothing that the oldest browsers lack, by MDN's data.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const OLDEST = { safari: 15, safari_ios: 15, firefox: 115 };
const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');
const KNOWN = { ...api, ...javascript.builtins, ...javascript.builtins.Intl };
/** The names that a page supplies where they are missing. */
const SUPPLIED = readFileSync(`${import.meta.dirname}/../src/hosts/web/olderBrowsers.ts`, 'utf8')
  .match(/^ {2,4}\w+(?=[(:])/gm)
  .map((name) => name.trim());

/** What MDN knows of a global, or of a member of one of TypeScript's own types. */
function featureOf({ name, declarations = [] }) {
  const declared = declarations.find((each) =>
    /[\\/]typescript[\\/]lib[\\/]/.test(each.getSourceFile().fileName),
  );
  if (!declared) return undefined;
  const owner = declared.parent.name?.text
    .replace(/^Readonly|Constructor$/g, '')
    .replace(/^\w+\d+Array$/, 'TypedArray');
  return owner ? KNOWN[owner]?.[name] : (KNOWN[name] ?? api.Window[name]);
}

/** The oldest browsers that lack a feature. Of its several spans of support, any will do. */
function lacking({ __compat: { support } }) {
  return Object.entries(OLDEST).filter(
    ([browser, oldest]) =>
      ![support[browser]]
        .flat()
        .some(
          ({ version_added: since, prefix, alternative_name: alias, flags }) =>
            !(prefix ?? alias ?? flags) && parseFloat(String(since).replace('≤', '')) <= oldest,
        ),
  );
}

export const browsers = {
  create: ({ sourceCode, report }) => ({
    Identifier(node) {
      if (SUPPLIED.includes(node.name) || node.parent.type.startsWith('TSType')) return;
      const symbol = sourceCode.parserServices.getSymbolAtLocation(node);
      const feature = symbol && featureOf(symbol);
      const [first] = feature?.__compat ? lacking(feature) : [];
      if (first) report({ node, message: `${first.join(' ')} has no ${node.name}.` });
    },
  }),
};
