// Finds and edits the tags of a page, and leaves all else as it was written.
import { posix } from 'node:path';
import { type DefaultTreeAdapterTypes as Tree, parse } from 'parse5';

export interface Tag {
  name: string;
  attributes: Record<string, string | undefined>;
  text: string;
  element: Tree.Element;
}

/** An attribute to add, or to give another value. */
export type Edit = [tag: Tag, name: string, value: string];

export function tagsOf(html: string, name: string): Tag[] {
  const walk = (node: Tree.Node): Tree.Element[] => {
    const children = 'content' in node ? [node.content] : 'childNodes' in node ? node.childNodes : [];
    return [...('tagName' in node && node.tagName === name ? [node] : []), ...children.flatMap(walk)];
  };
  return walk(parse(html, { sourceCodeLocationInfo: true })).map((element) => ({
    name,
    attributes: Object.fromEntries(element.attrs.map((each) => [each.name, each.value])),
    text: element.childNodes.map((child) => ('value' in child ? child.value : '')).join(''),
    element,
  }));
}

export function edited(html: string, edits: Edit[]): string {
  const spans = edits.map(([{ name: tag, element }, name, value]) => {
    const { startOffset, attrs } = element.sourceCodeLocation!;
    const text = `${name}="${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;
    const old = attrs?.[name];
    const afterName = startOffset + 1 + tag.length;
    return old
      ? { from: old.startOffset, to: old.endOffset, text }
      : { from: afterName, to: afterName, text: ` ${text}` };
  });
  return spans
    .sort((a, b) => b.from - a.from)
    .reduce((all, { from, to, text }) => all.slice(0, from) + text + all.slice(to), html);
}

export const gamesOf = (html: string) =>
  tagsOf(html, 'graze-game').filter(({ attributes }) => attributes.src !== undefined);
export const modulesOf = (html: string) =>
  tagsOf(html, 'script').filter(({ attributes }) => attributes.type === 'module');
export const isRuntimeScript = ({ attributes }: Tag) => /^(\.{0,2}\/)*graze(-element)?\.js$/.test(attributes.src ?? '');

/** The path in the site that a page's address stands for. Undefined for another site's. */
export function pathFrom(page: string, address: string): string | undefined {
  if (/^([a-z][\w+.-]*:|\/\/)/i.test(address)) return undefined;
  const path = address
    .replace(/[?#].*/s, '')
    .replace(/(%[\da-f]{2})+/gi, (code) => Buffer.from(code.replaceAll('%', ''), 'hex').toString());
  return posix.resolve('/', posix.dirname(page), path).slice(1);
}

/** What its import map says of bare names. */
export function importsOf(html: string): [name: string, address: string][] {
  return tagsOf(html, 'script')
    .filter(({ attributes }) => attributes.type === 'importmap')
    .flatMap(({ text }) => Object.entries((JSON.parse(text) as { imports?: Record<string, string> }).imports ?? {}));
}
