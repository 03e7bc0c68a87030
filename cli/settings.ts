// Vite's settings for a project, the same for serving it and for packing it.
import { type InlineConfig, type PluginOption, loadConfigFromFile, mergeConfig } from 'vite';
import { type PluginSettings, plugins } from './plugin/index.ts';

async function withoutGraze(option: PluginOption): Promise<PluginOption> {
  const found = await option;
  if (Array.isArray(found)) return Promise.all(found.map(withoutGraze));
  return found && 'name' in found && found.name.startsWith('graze:') ? undefined : found;
}

/** A project may have a vite.config.js, for other plug-ins or a public folder. */
export async function settingsFor(
  root: string,
  command: 'serve' | 'build',
  settings: PluginSettings,
  more: InlineConfig,
): Promise<InlineConfig> {
  const mode = command === 'serve' ? 'development' : 'production';
  const own = (await loadConfigFromFile({ command, mode }, undefined, root))?.config;
  const usual: InlineConfig = { appType: 'mpa', clearScreen: false, publicDir: own ? 'public' : false };
  const all = [await withoutGraze(own?.plugins), plugins({ ...settings, providesRuntime: true })];
  return mergeConfig({ ...usual, ...own, root, configFile: false, plugins: all }, more);
}
