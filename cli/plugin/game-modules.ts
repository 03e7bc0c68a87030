// A game's own modules, as Vite transforms them, for the runner in web/src/dev/modules.ts.
import { SourceMap, type SourceMapPayload, type SourceMapping } from 'node:module';
import { readFileSync } from 'node:fs';
import { basename, relative } from 'node:path';
import {
  type DevEnvironment,
  type EnvironmentModuleNode,
  type TransformResult,
  isCSSRequest,
  moduleRunnerTransform,
  normalizePath,
} from 'vite';
import { type Problem, placesIn } from '../../web/src/dev/problem.ts';
import { type GameModules, linesBeforeModule, routes } from '../../web/src/dev/protocol.ts';
import { grazeRoot, isFile } from '../project.ts';
import { problemAt, problemOf } from './problems.ts';

export class GameModuleServer {
  /** The files that the runner has been given, which Vite must not reload the page for. */
  readonly files = new Set<string>();
  /** The modules that a page has imported itself. A game shares those with it. */
  readonly ofPage = new Set<string>();
  readonly #environment: DevEnvironment;
  readonly #transformed = new WeakMap<TransformResult, TransformResult>();
  readonly #latest = new Map<string, { file: string; result: TransformResult }>();

  constructor(environment: DevEnvironment) {
    this.#environment = environment;
  }

  async collect(path: string, origin: string): Promise<GameModules> {
    const { root, base } = this.#environment.config;
    const found: GameModules = { entry: base + path, code: {}, links: {}, paths: [] };
    const queue = new Set([await this.#environment.moduleGraph.ensureEntryFromUrl(`/${path}`)]);
    for (const module of queue) {
      const address = base + module.url.slice(1);
      if (module.file) this.files.add(module.file);
      if (module.file) found.paths.push(normalizePath(relative(root, module.file)));
      try {
        const result = await this.#transform(module);
        this.#latest.set(address, { file: module.file ?? '', result });
        const names = `//# sourceURL=${origin}${encodeURI(address)}\n//# sourceMappingURL=${origin}${base}${routes.map}?module=${encodeURIComponent(address)}`;
        found.code[address] = `${result.code}\n${names}\n`;
        for (const link of [...(result.deps ?? []), ...(result.dynamicDeps ?? [])]) {
          const imported = await this.#ownModule(link);
          if (imported) found.links[link] = base + imported.url.slice(1);
          if (imported) queue.add(imported);
        }
      } catch (error) {
        return { ...found, code: {}, problem: problemOf(error, root, module.file ?? undefined) };
      }
    }
    const problem = this.#findMissingExport(found);
    return problem ? { ...found, code: {}, problem } : found;
  }

  mapOf(address: string): SourceMapPayload | undefined {
    const latest = this.#latest.get(address);
    const map = latest?.result.map;
    if (!map?.mappings) return undefined;
    const sourcesContent = isFile(latest!.file) ? [readFileSync(latest!.file, 'utf8')] : [];
    const mappings = ';'.repeat(linesBeforeModule) + map.mappings;
    return { ...(map as SourceMapPayload), mappings, sources: [address.replace(/\?.*/, '')], sourcesContent };
  }

  /** At the innermost call that is the project's own. */
  async locate(message: string, stack: string): Promise<Problem> {
    const { root } = this.#environment.config;
    for (const { url, line, column } of placesIn(stack)) {
      if (!URL.canParse(url)) continue;
      const { pathname, search } = new URL(url);
      const address = decodeURI(pathname + search);
      const module = this.#latest.has(address) ? undefined : await this.#moduleAt(address);
      const file = this.#latest.get(address)?.file ?? module?.file;
      if (!file || !this.#isOwnFile(file)) continue;
      const map = module ? (module.transformResult?.map as SourceMapPayload | null) : this.mapOf(address);
      const entry: Partial<SourceMapping> = map?.mappings ? new SourceMap(map).findEntry(line - 1, column - 1) : {};
      if (entry.originalLine === undefined) return problemAt(root, file, message, line);
      return problemAt(root, file, message, entry.originalLine + 1, entry.originalColumn! + 1);
    }
    return { message };
  }

  /** A browser, or a build, would refuse one. The runner would only give undefined. */
  #findMissingExport({ code, links }: GameModules): Problem | undefined {
    for (const [address, text] of Object.entries(code)) {
      for (const [, link, names] of text.matchAll(/__vite_ssr_import__\("(.+?)", \{"importedNames":(\[.*?\])/g)) {
        const other = code[links[link]];
        const isMissing = (name: string) => !other.includes(`__vite_ssr_exportName__("${name}"`);
        const name =
          other && !other.includes('__vite_ssr_exportAll__') && (JSON.parse(names) as string[]).find(isMissing);
        if (!name) continue;
        const { file } = this.#latest.get(address)!;
        const lines = readFileSync(file, 'utf8').split('\n');
        const line = lines.findIndex((each) => each.includes(name === 'default' ? basename(links[link]) : name)) + 1;
        return problemAt(
          this.#environment.config.root,
          file,
          `"${name}" is not exported by ${basename(links[link])}`,
          line || 1,
        );
      }
    }
    return undefined;
  }

  async #transform(module: EnvironmentModuleNode): Promise<TransformResult> {
    const plain = await this.#environment.transformRequest(module.url);
    if (!plain) throw new Error(`${module.url} cannot be read`);
    const result =
      this.#transformed.get(plain) ?? (await moduleRunnerTransform(plain.code, plain.map, module.url, plain.code))!;
    this.#transformed.set(plain, result);
    return result;
  }

  async #moduleAt(address: string): Promise<EnvironmentModuleNode | undefined> {
    const { config, moduleGraph } = this.#environment;
    return address.startsWith(config.base)
      ? moduleGraph.getModuleByUrl(address.slice(config.base.length - 1))
      : undefined;
  }

  #isOwnFile(file: string): boolean {
    return (
      isFile(file) && !file.includes('/node_modules/') && !file.startsWith(`${normalizePath(grazeRoot)}/dist/graze`)
    );
  }

  async #ownModule(link: string): Promise<EnvironmentModuleNode | undefined> {
    const module = await this.#moduleAt(link);
    const isOwn =
      module?.file &&
      this.#isOwnFile(module.file) &&
      !isCSSRequest(module.url) &&
      !/^\/graze[\w-]*\.js$/.test(module.url);
    return isOwn && !this.ofPage.has(module.url.slice(1)) ? module : undefined;
  }
}
