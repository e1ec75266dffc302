// Questions as an XLSX workbook with their pictures in it, which reads back as the same questions.
import { inXml, XML_HEAD, zipOf } from '../../core/files/zip.js';
import { inspectImage } from '../../core/pictures/imageFile.js';
import { fitted } from '../../core/pictures/rasters.js';
import { cellsOf } from '../formatSheet.js';
import { bytesOf, typeOfImage } from '../pictures/image.js';
import type { Question } from '../Question.js';
import { POINT } from './drawings.js';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;
const NAMESPACES = `xmlns="${SCHEMAS}/spreadsheetml/2006/main" xmlns:r="${LINKS}"`;
const OFFICE = 'application/vnd.openxmlformats-officedocument';
/** In points: the room of a picture in its cell, and the margin round that. */
const PICTURE = { width: 150, height: 90, margin: 3 };
/** In characters, by the heading. */
const WIDTHS: Readonly<Record<string, number | undefined>> = { question: 50, image: 32, why: 40 };
const USUAL_WIDTH = 20;
/** The second and third styles are a cell's and a heading's. Both are text, so that a typed 1/2 stays as it is. */
const STYLES = `<styleSheet ${NAMESPACES}>
<fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/>
<xf numFmtId="49" applyNumberFormat="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>
<xf numFmtId="49" fontId="1" applyNumberFormat="1" applyFont="1"/></cellXfs>
<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;
/** Excel would otherwise shrink each picture to the size of its cell when it saves. */
const BOOK = `<workbook ${NAMESPACES}><workbookPr autoCompressPictures="0"/>
<sheets><sheet name="Questions" sheetId="1" r:id="r0"/></sheets></workbook>`;
const TYPES = `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="png" ContentType="image/png"/><Default Extension="jpeg" ContentType="image/jpeg"/>
<Override PartName="/xl/workbook.xml" ContentType="${OFFICE}.spreadsheetml.sheet.main+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${OFFICE}.spreadsheetml.styles+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${OFFICE}.spreadsheetml.worksheet+xml"/>
<Override PartName="/xl/drawings/drawing1.xml" ContentType="${OFFICE}.drawing+xml"/></Types>`;

/** The file's bytes. Each picture lies within its cell, so that it goes with its row when the rows are sorted. */
export function formatWorkbook(questions: readonly Question[]): Uint8Array {
  const rows = cellsOf(questions, () => '');
  const images = [...new Set(questions.flatMap(({ image }) => image ?? []))];
  const files = images.map(bytesOf);
  const names = images.map((image, place) => `media/image${place + 1}.${typeOfImage(image)}`);
  const anchors = questions.flatMap(({ image, alt = '' }, index) => {
    const place = images.indexOf(image ?? '');
    return image ? anchorOf(files[place], place, [rows[0].indexOf('image'), index + 1], alt) : [];
  });
  const texts = {
    '[Content_Types].xml': TYPES,
    '_rels/.rels': linksTo(['officeDocument', 'xl/workbook.xml']),
    'xl/workbook.xml': BOOK,
    'xl/_rels/workbook.xml.rels': linksTo(
      ['worksheet', 'worksheets/sheet1.xml'],
      ['styles', 'styles.xml'],
    ),
    'xl/styles.xml': STYLES,
    'xl/worksheets/sheet1.xml': sheetOf(rows, questions),
    'xl/worksheets/_rels/sheet1.xml.rels': linksTo(['drawing', '../drawings/drawing1.xml']),
    'xl/drawings/drawing1.xml': `<xdr:wsDr xmlns:xdr="${SCHEMAS}/drawingml/2006/spreadsheetDrawing" xmlns:a="${SCHEMAS}/drawingml/2006/main" xmlns:r="${LINKS}">${anchors.join('')}</xdr:wsDr>`,
    'xl/drawings/_rels/drawing1.xml.rels': linksTo(...names.map((name) => ['image', `../${name}`])),
  };
  return zipOf(
    Object.fromEntries([
      ...Object.entries(texts).map(([path, xml]) => [path, XML_HEAD + xml]),
      ...names.map((name, place) => [`xl/${name}`, files[place]]),
    ]),
  );
}

/** The cells, under headings that stay in view. */
function sheetOf(rows: readonly (readonly string[])[], questions: readonly Question[]): string {
  const columns = rows[0].map(
    (heading, at) =>
      `<col min="${at + 1}" max="${at + 1}" width="${WIDTHS[heading] ?? USUAL_WIDTH}" customWidth="1" style="1"/>`,
  );
  const lines = rows.map((cells, row) => {
    const height = questions[row - 1]?.image
      ? ` ht="${PICTURE.height + 2 * PICTURE.margin}" customHeight="1"`
      : '';
    const filled = cells.map(
      (text, column) =>
        text &&
        `<c r="${lettersOf(column)}${row + 1}" s="${row > 0 ? 1 : 2}" t="inlineStr"><is><t xml:space="preserve">${inXml(escaped(text))}</t></is></c>`,
    );
    return `<row r="${row + 1}"${height}>${filled.join('')}</row>`;
  });
  return `<worksheet ${NAMESPACES}>
<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<cols>${columns.join('')}</cols><sheetData>${lines.join('')}</sheetData><drawing r:id="r0"/></worksheet>`;
}

/** A picture in a cell. `link` is its place among the drawing's links. */
function anchorOf(file: Uint8Array, link: number, [column, row]: number[], alt: string): string {
  const [width, height] = fitted(inspectImage(file), PICTURE.width * POINT, PICTURE.height * POINT);
  const corner = (name: string, right: number, down: number): string =>
    `<xdr:${name}><xdr:col>${column}</xdr:col><xdr:colOff>${PICTURE.margin * POINT + right}</xdr:colOff><xdr:row>${row}</xdr:row><xdr:rowOff>${PICTURE.margin * POINT + down}</xdr:rowOff></xdr:${name}>`;
  return `<xdr:twoCellAnchor editAs="oneCell">${corner('from', 0, 0)}${corner('to', width, height)}
<xdr:pic><xdr:nvPicPr><xdr:cNvPr id="${row + 1}" name="Picture ${row}" descr="${inXml(alt)}"/><xdr:cNvPicPr/></xdr:nvPicPr>
<xdr:blipFill><a:blip r:embed="r${link}"/><a:stretch><a:fillRect/></a:stretch></xdr:blipFill>
<xdr:spPr><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></xdr:spPr></xdr:pic><xdr:clientData/></xdr:twoCellAnchor>`;
}

/** The part that links another to some more, each by its type and path. Their ids are `r0`, `r1` and so on. */
function linksTo(...links: string[][]): string {
  const each = links.map(
    ([type, path], place) =>
      `<Relationship Id="r${place}" Type="${LINKS}/${type}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

/** The letters of a column, from 0. */
function lettersOf(column: number): string {
  return column < 0
    ? ''
    : lettersOf(Math.floor(column / 26) - 1) + String.fromCharCode(65 + (column % 26));
}

/** A cell's text with its control codes as a workbook spells them, and anything that looks like that spelling. */
function escaped(text: string): string {
  return text.replace(
    /[\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[\da-f]{4}_)/gi,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}
