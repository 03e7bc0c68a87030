// The site's JavaScript examples, as projects. scripts/lib/playground.mjs lists them.
import { type Project, contentOf } from './project.ts';

export interface Example {
  id: string;
  name: string;
  width: number;
  height: number;
  touch: string;
  /** The address of each file, by its path in the project. */
  files: Record<string, string>;
}

export async function fetchBytes(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function fetchJson<Value>(address: string): Promise<Value> {
  return JSON.parse(new TextDecoder().decode(await fetchBytes(address))) as Value;
}

export async function openExample({ id, files, ...settings }: Example): Promise<Project> {
  const contents = await Promise.all(
    Object.entries(files).map(async ([path, address]) => {
      const content = contentOf(path, await fetchBytes(address));
      // What examples share comes into the project.
      return [
        path,
        typeof content === 'string' ? content.replaceAll("from '../common/", "from './common/") : content,
      ] as const;
    }),
  );
  return { ...settings, example: id, files: new Map(contents) };
}
