// Writes the TypeScript that follows from the C++, so that tsc finds any use that no longer matches it.
// The one argument, if any, is another copy of the project to work on.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CppReader } from './read-cpp.mjs';

const [root = '.'] = process.argv.slice(2);
const cpp = new CppReader(join(root, 'cpp'));

const enums = {
  Blend: 'include/graze/drawing.h',
  Detail: 'src/contacts/contacts.h',
  Fill: 'src/render/quad.h',
  HandleKind: 'src/host/runtime/wire.h',
  InputDevice: 'include/graze/drawing.h',
  Manner: 'src/render/quad.h',
  MatchStatus: 'include/graze/match.h',
  Occasion: 'src/world/listeners.h',
  ParamKind: 'src/tuning/tuning.h',
  QuadByte: 'src/render/quad.h',
  Request: 'src/overlay/shell.h',
  SaveRequest: 'src/world/page.h',
  SignalBit: 'src/host/runtime/input_api.cpp',
  Standing: 'src/host/runtime/page.cpp',
  Tag: 'src/host/runtime/wire.h',
};
const constants = {
  'src/assets/picture.h': ['max_picture_side', 'max_picture_pixels'],
  'src/base/fail.h': ['max_number'],
  'src/formats/files.h': ['max_file_bytes'],
  'src/host/runtime/wire.h': ['wire_header_size'],
  'src/input/controls.h': ['first_pad_control', 'first_touch_control', 'first_key', 'focus_lost'],
  'src/input/input_frame.h': ['full_push'],
  'src/input/seating.h': ['max_pads'],
  'src/online/packet.h': ['max_peers', 'max_packet_bytes'],
  'src/render/quad.h': ['light_radius_scale'],
  'src/sprites/sprite_store.h': ['max_sprites'],
  'src/world/camera.h': ['camera_count'],
};
const gameHosts = ['.', 'runtime', 'script', 'compiled', 'tune'];
const unions = ['align', 'blend', 'ease', 'object_shape', 'orientation', 'response'];
/** Any other type has the same name in both languages. */
const types = {
  double: 'number',
  int: 'number',
  'std::uint8_t': 'number',
  bool: 'boolean',
  'std::optional<Color>': 'Color | null',
  Sprite: 'Target | null',
};

const camel = (name) => name.replaceAll(/_(.)/g, (_, letter) => letter.toUpperCase());
const pascal = (name) => camel(`_${name}`);
const typeOf = (type) => types[type] ?? type;
const comment = (about, indent = '') => (about ? `${indent}/** ${about} */\n` : '');
const block = (head, lines) => `export ${head} {\n${lines.map((line) => `${line}\n`).join('')}}`;
const union = (name, words) => `export type ${name} = ${words.map((word) => `'${word}'`).join(' | ')};`;
const enumeration = (name, entries) =>
  block(
    `const enum ${name}`,
    entries.map(([entry, value]) => `  ${pascal(entry)} = ${value},`),
  );

/** `folders` are those of cpp/src/host, in which '.' is for the files that both wasm modules have. */
function functions(name, folders, macros, result) {
  const signature = (parameters) => parameters.map((parameter) => `${camel(parameter)}: number`).join(', ');
  const found = folders.flatMap((folder) => macros.flatMap((macro) => cpp.functions(`src/host/${folder}`, macro)));
  return block(
    `interface ${name}`,
    found.map(({ name, parameters }) => `  ${name}: (${signature(parameters)}) => ${result};`),
  );
}

function mover(type) {
  const { about, fields } = cpp.struct('include/graze/mover.h', pascal(type));
  const lines = fields
    .filter((field) => field.name !== 'is_complete')
    .map((field) => `${comment(field.about, '  ')}  ${camel(field.name)}: ${typeOf(field.type)};`);
  return comment(about) + block(`interface ${pascal(type)}Mover`, [`  type: '${type}';`, ...lines]);
}

function write(path, declarations) {
  const notice = '// Made from the C++ by scripts/lib/generate.mjs. Changes here are lost.';
  writeFileSync(join(root, 'web/src', path), `${[notice, ...declarations].join('\n\n')}\n`);
}

const errorCodes = cpp.enumeration('include/graze/error.h', 'ErrorCode').map(([code]) => code);
const properties = cpp.rows('src/sprites/property_table.h');
const movers = cpp.words('src/motion/mover.h', 'mover_type_words');

write('core.generated.ts', [
  comment('What went wrong, for code to tell errors apart by.') + union('ErrorCode', errorCodes.slice(1)),
  `export const errorCodes: readonly ErrorCode[] = ${JSON.stringify(errorCodes.slice(1))};`,
  ...Object.entries(enums).map(([name, path]) => enumeration(name, cpp.enumeration(path, name))),
  enumeration(
    'Prop',
    properties.map(({ member }, index) => [member, index]),
  ),
  ...Object.entries(constants).flatMap(([path, names]) =>
    names.map((name) => `export const ${camel(name)} = ${cpp.constant(path, name)};`),
  ),
  union(
    'CallName',
    gameHosts.flatMap((host) => cpp.functions(`src/host/${host}`, 'GRAZE_CALL')).map(({ name }) => name),
  ),
  functions('Exports', gameHosts, ['GRAZE_EXPORT', 'GRAZE_EXPORT_STATUS'], 'number'),
  functions('Imports', gameHosts, ['GRAZE_IMPORT'], 'unknown'),
  functions('ImporterExports', ['importer'], ['GRAZE_EXPORT'], 'number'),
  functions('ImporterImports', ['.', 'importer'], ['GRAZE_IMPORT'], 'unknown'),
]);

write('api/types.generated.ts', [
  "import type { Color, Solid, Target } from './types';",
  ...unions.map((name) => union(pascal(name), cpp.words('src/base/words.h', `${name}_words`))),
  comment("A sprite's plain properties, each of which is also an option of `spawn`.") +
    block(
      'interface SpriteProperties',
      properties.map(({ name, type }) => `  ${name}: ${typeOf(type)};`),
    ),
  comment(
    'For each input, a code or the name of an action, or a list of them. One left out follows its own action, and an empty list nothing.',
  ) +
    block(
      'interface MoverKeys',
      cpp
        .struct('include/graze/mover.h', 'MoverKeys')
        .fields.map(({ name }) => `  readonly ${name}?: string | readonly string[];`),
    ),
  ...movers.map(mover),
  comment("A sprite's mover. Setting a parameter takes effect at the next step.") +
    `export type Mover = ${movers.map((type) => `${pascal(type)}Mover`).join(' | ')};`,
]);
