// Reads a page as a flat sequence of tags and texts with their positions. It builds no tree, so deep nesting costs
// nothing.
import { Tokenizer } from 'htmlparser2';

export interface Attribute {
  /** The value as written, without decoding its entities. */
  readonly value: string;
  readonly start: number;
  readonly end: number;
}

export interface Tag {
  /** The tag's name in lower case. Attribute names are in lower case too. */
  readonly name: string;
  readonly attributes: Map<string, Attribute>;
  /** The names of all attributes. `attributes` lacks those that have no value, such as `hidden`. */
  readonly attributeNames: string[];
}

export interface PageVisitor {
  open(tag: Tag): void;
  close(name: string): void;
  /** Called for visible text only, and not for the contents of scripts and styles. */
  text?(start: number, end: number): void;
}

export function attributeOf(tag: Tag, name: string): string {
  return tag.attributes.get(name)?.value ?? '';
}

export function readPage(page: string, visitor: PageVisitor): void {
  const ignore = (): void => undefined;
  let tag: Tag = { name: '', attributes: new Map(), attributeNames: [] };
  let attributeName = '';
  let isHidden = false;
  const open = (): void => {
    isHidden = tag.name === 'script' || tag.name === 'style';
    visitor.open(tag);
  };
  const tokenizer = new Tokenizer(
    { decodeEntities: false },
    {
      onopentagname(start, end) {
        tag = { name: page.slice(start, end).toLowerCase(), attributes: new Map(), attributeNames: [] };
      },
      onattribname(start, end) {
        attributeName = page.slice(start, end).toLowerCase();
        tag.attributeNames.push(attributeName);
      },
      onattribdata: (start, end) =>
        void tag.attributes.set(attributeName, { value: page.slice(start, end), start, end }),
      onopentagend: open,
      onselfclosingtag: open,
      onclosetag(start, end) {
        isHidden = false;
        visitor.close(page.slice(start, end).toLowerCase());
      },
      ontext(start, end) {
        if (!isHidden) visitor.text?.(start, end);
      },
      onattribend: ignore,
      onattribentity: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onprocessinginstruction: ignore,
      ontextentity: ignore,
    },
  );
  tokenizer.write(page);
  tokenizer.end();
}
