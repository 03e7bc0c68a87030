// A project in the fragment of an address. What comes out of one is a stranger's, and is checked like a file.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { type Content, type Project, isGoodPath, isSame, mostFiles } from './project.ts';

/** Text, bytes in base64, or null for a file of the example that is gone. */
type Written = string | { bytes: string } | null;

export interface Linked extends Omit<Project, 'files'> {
  files: Record<string, Written>;
}

export const longestLink = 60_000;
const mostUnpacked = 2 << 20;

const toBase64 = (bytes: Uint8Array) =>
  btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
const fromBase64 = (text: string) => strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);

export function pack(project: Project, example: Project | undefined): string {
  const write = (content?: Content): Written =>
    typeof content === 'object' ? { bytes: toBase64(content) } : (content ?? null);
  const paths = new Set([...project.files.keys(), ...(example?.files.keys() ?? [])]);
  const changed = [...paths].filter((path) => !isSame(project.files.get(path), example?.files.get(path)));
  const linked: Linked = {
    ...project,
    files: Object.fromEntries(changed.map((path) => [path, write(project.files.get(path))])),
  };
  const json = strToU8(JSON.stringify(linked));
  const packed = json.length < mostUnpacked ? toBase64(deflateSync(json, { level: 9 })) : undefined;
  if (!packed || packed.length > longestLink)
    throw new Error('This project is too large for a link. Download it instead.');
  return packed;
}

export function unpack(packed: string): Linked {
  try {
    if (packed.length > longestLink) throw new RangeError('too long');
    const json = inflateSync(fromBase64(packed), { out: new Uint8Array(mostUnpacked) });
    const { name, width, height, touch, example, files } = JSON.parse(strFromU8(json)) as Linked;
    const paths = Object.keys(files);
    const isSide = (side: number) => Number.isInteger(side) && side > 0 && side <= 8192;
    if (!isSide(width) || !isSide(height) || paths.length > mostFiles || !paths.every(isGoodPath))
      throw new RangeError('no project');
    return {
      name: String(name).slice(0, 80),
      width,
      height,
      touch: String(touch),
      example: example && String(example),
      files,
    };
  } catch (cause) {
    throw new Error('This link is cut off or damaged.', { cause });
  }
}

export function projectOf({ files, ...settings }: Linked, example: Project | undefined): Project {
  const project: Project = { ...settings, files: new Map(example?.files) };
  for (const [path, written] of Object.entries(files)) {
    if (written === null) project.files.delete(path);
    else project.files.set(path, typeof written === 'string' ? written : fromBase64(written.bytes));
  }
  return project;
}
