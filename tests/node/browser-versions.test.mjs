// The oldest browsers that docs/limits.md names follow from what the code uses, by MDN's compatibility data.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import ts from 'typescript';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');
const rows = {
  'Chrome, Edge, Chrome on Android': ['chrome', 'edge', 'chrome_android'],
  'Firefox, also on Android': ['firefox', 'firefox_android'],
  'Safari, also on iOS': ['safari', 'safari_ios'],
};

/** What neither the types nor the names of CSS properties show. */
const unseen = [
  'css.selectors.focus-visible',
  'css.selectors.fullscreen',
  'css.selectors.is',
  'css.selectors.part',
  'css.properties.overflow.clip',
  'javascript.classes.private_class_methods',
  'javascript.classes.static.initialization_blocks',
  'javascript.operators.nullish_coalescing_assignment',
  'javascript.regular_expressions.lookbehind_assertion',
  'javascript.regular_expressions.unicode_character_class_escape',
  'webassembly.BigInt-to-i64-integration',
  'webassembly.bulk-memory-operations',
  'webassembly.multi-value',
  'webassembly.reference-types',
  'webassembly.sign-extension-operations',
  'webassembly.fixed-width-SIMD',
  'webassembly.non-trapping-float-to-int-conversions',
];

/** The code looks for these first, or does no worse for their lack. */
const optional = [
  /^api\.(VideoFrame|UserActivation|Navigator\.userActivation)/,
  /fullscreen/i,
  /^api\.Gamepad(\.vibrationActuator|HapticActuator)/,
  /^api\.HTMLElement\.(autofocus|autocapitalize|\w*[pP]opover)/,
  /^css\.properties\.(user-select|cursor|resize)$/,
];

const lookUp = (path) => path.split('.').reduce((node, name) => node?.[name], data)?.__compat;

/** Every member and global of the browser's own that the TypeScript names. */
function scriptFeatures() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const found = new Set();

  function note(name, owners, endings) {
    for (const owner of owners.map((owner) => owner.replace(/^Readonly|Constructor$/, ''))) {
      for (const root of ['api', 'api.Window', 'javascript.builtins', 'javascript.builtins.Intl', 'webassembly.api']) {
        for (const ending of endings) found.add([root, owner, name + ending].filter(Boolean).join('.'));
      }
    }
  }

  function visit(node) {
    if (ts.isTypeNode(node)) return;
    const declaration = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile())) {
      const isMember = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
      const holder = isMember && checker.getTypeAtLocation(node.parent.expression).getNonNullableType().symbol?.name;
      const { parent } = declaration;
      // The DOM's static members are declared in the type of a variable.
      const owner = ts.isTypeLiteralNode(parent) ? parent.parent : parent;
      const endings = ts.isInterfaceDeclaration(parent) ? [''] : ['', '_static'];
      // MDN files a mixin's members under each interface that has them.
      note(node.text, [owner.name?.text ?? '', holder || ''], endings);
    }
    ts.forEachChild(node, visit);
  }
  for (const name of fileNames) visit(program.getSourceFile(name));
  return [...found].filter(lookUp);
}

function styleFeatures() {
  const sheets = ['element/element.css', 'tune/tune.css'].map((path) => readFileSync(`web/src/${path}`, 'utf8'));
  return [...sheets.join().matchAll(/^ +([a-z][a-z-]*):/gm)].map(([, name]) => `css.properties.${name}`).filter(lookUp);
}

/** The first version that has it without a prefix or a flag, in part or whole. */
function firstVersion(feature, browser) {
  const plain = [lookUp(feature).support[browser]]
    .flat()
    .filter((it) => !it.prefix && !it.flags && !it.alternative_name);
  return Math.min(...plain.map(({ version_added: added }) => parseFloat(`${added}`.replace('≤', '')) || Infinity));
}

test('the table of browsers has the first versions with all that the code needs', () => {
  const used = new Set([...scriptFeatures(), ...styleFeatures(), ...unseen]);
  assert.ok(used.has('api.ShadowRoot.adoptedStyleSheets') && used.has('javascript.builtins.Intl.Segmenter'));
  const needed = [...used].filter((feature) => !optional.some((pattern) => pattern.test(feature)));
  const manual = readFileSync('docs/limits.md', 'utf8');
  const wrong = Object.entries(rows).flatMap(([row, browsers]) => {
    const versionOf = (feature) => Math.max(...browsers.map((browser) => firstVersion(feature, browser)));
    const version = Math.max(...needed.map(versionOf));
    const reasons = needed.filter((feature) => versionOf(feature) === version);
    return manual.includes(`| ${row} | ${version} |`) ? [] : `${row}: ${version}, for ${reasons.join(', ')}`;
  });
  assert.deepEqual(wrong, []);
});
