// The pictures that are the values of cells, as Excel's "Place in Cell" and WPS make them.
import { drawnIn, pictureAt, type Pictured } from './drawings.js';
import { prefixed, type Attributes, type Parts } from './Parts.js';

const RICH = 'xl/richData';
const UNREAD: Pictured = {
  fault: 'a picture or a linked value in it is not in the workbook; insert the picture from a file',
};

/** Excel's cell names a block of metadata, which names a rich value, which names a link to the file. */
export class CellPictures {
  /** By the `vm` of a cell, less one. */
  private readonly ofBlocks: (Pictured | undefined)[];
  /** WPS's, by the name that a formula gives. */
  private readonly named: Map<string | undefined, Pictured | undefined>;

  constructor(private readonly parts: Parts) {
    const values = this.richValues();
    const places = this.all('xl/metadata.xml', 'rvb').map(({ i }) => Number(i));
    const records = this.all('xl/metadata.xml', 'rc', 'valueMetadata');
    this.ofBlocks = records.map(({ v }) => values[places[Number(v)]]);
    const drawn = drawnIn(parts, 'xl/cellimages.xml');
    this.named = new Map(drawn.map(({ name, pictured }) => [name, pictured]));
  }

  /** What is said of a cell with this `vm` and formula; nothing if it is no picture. */
  in(vm: string | undefined, formula = ''): Pictured | undefined {
    if (vm) return this.ofBlocks[Number(vm) - 1] ?? UNREAD;
    const [call, name] = /\b(?:DISPIMG|IMAGE)\((?:"(\w+)")?/.exec(formula) ?? [];
    return call ? (this.named.get(name ?? '') ?? UNREAD) : undefined;
  }

  /** The picture of each rich value that is one. */
  private richValues(): (Pictured | undefined)[] {
    const structures: (string | undefined)[][] = [];
    this.parts.walk(`${RICH}/rdrichvaluestructure.xml`, {
      open: (name, { n }) => (name === 's' ? structures.push([]) : structures.at(-1)?.push(n)),
    });
    const local = this.pathsIn(`${RICH}/richValueRel.xml`, 'rel');
    const fetched = this.pathsIn(`${RICH}/rdRichValueWebImage.xml`, 'blip');
    const pictures: (Pictured | undefined)[] = [];
    let [keys, values]: [(string | undefined)[], string[]] = [[], []];
    this.parts.walk(`${RICH}/rdrichvalue.xml`, {
      open(name, { s }) {
        if (name === 'rv') [keys, values] = [structures[Number(s)] ?? [], []];
      },
      close: (name, text) => {
        if (name === 'v') values.push(text);
        if (name !== 'rv') return;
        const at = (key: string): string | undefined => values[keys.indexOf(key)];
        const path =
          local[Number(at('_rvRel:LocalImageIdentifier'))] ??
          fetched[Number(at('WebImageIdentifier'))];
        pictures.push(path ? pictureAt(this.parts, path, at('Text')) : undefined);
      },
    });
    return pictures;
  }

  /** The path that each element of some name in a part links to. */
  private pathsIn(part: string, element: string): (string | undefined)[] {
    const paths = new Map(this.parts.linksOf(part).map(({ id, path }) => [id, path]));
    return this.all(part, element).map((each) => paths.get(prefixed(each, 'id')));
  }

  /** The attributes of each element of some name in a part, from where `after` opens if that is given. */
  private all(part: string, element: string, after?: string): Attributes[] {
    const found: Attributes[] = [];
    this.parts.walk(part, {
      open(name, attributes) {
        if (name === after) found.length = 0;
        if (name === element) found.push(attributes);
      },
    });
    return found;
  }
}
