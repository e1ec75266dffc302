// A quiz's page as a SCORM 1.2 package, for a learning management system.
import { inXml, XML_HEAD, zipOf } from '../../core/files/zip.js';
import { sha256 } from '../../core/sha256.js';
import { clean } from '../../core/text/clean.js';
import { InputError } from '../../core/text/InputError.js';
import { withCommas } from '../../core/text/phrases.js';
import { parseBank } from '../../questions/bank.js';
import { specInPage } from './specInPage.js';

const PAGE = 'index.html';
/** The marks of so many always fit in what an LMS keeps. */
const MOST_DRAWN = 10_000;
const LONGEST_TITLE = 200;

/** The zip file's bytes. Throws an InputError unless the page is of a quiz that marks for itself. */
export function scormOf(page: string): Uint8Array {
  const spec = specInPage(page);
  if (spec?.options.exam)
    throw new InputError(
      "an exam's page holds no key, so it has no score to give an LMS; share it as practice, or collect the exam's codes",
    );
  const { questions, scenario = '' } = spec?.sources ?? {};
  if (!spec || !(questions || /\bquestions"?:/.test(scenario)))
    throw new InputError('a SCORM package reports a mark, so it needs a game with questions');
  if (
    Number(spec.options.count) > MOST_DRAWN &&
    (!questions || parseBank(questions).length > MOST_DRAWN)
  )
    throw new InputError(`an LMS keeps the marks of ${withCommas(MOST_DRAWN)} questions at most`);
  const title = [...clean(spec.title).replace(/\.\w+$/, '')].slice(0, LONGEST_TITLE).join('');
  return zipOf({
    'imsmanifest.xml': manifestOf(`escape-${sha256(title).slice(0, 12)}`, inXml(title || 'Quiz')),
    // Only a page with this mark looks for an LMS, so that one which a course merely shows sets no mark there.
    [PAGE]: page.replace('<title>', '<meta name="scorm" content="1.2">\n<title>'),
  });
}

/** Says that the package is one lesson, which talks to the LMS. */
function manifestOf(id: string, title: string): string {
  return `${XML_HEAD}<manifest identifier="${id}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="quiz" identifierref="page" isvisible="true">
        <title>${title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      <file href="${PAGE}"/>
    </resource>
  </resources>
</manifest>
`;
}
