// Reads the few kinds of C++ declaration that TypeScript shares. It throws if one is not as it expects.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const withoutComments = (code) => code.replace(/\/\/.*/g, '');
const items = (list) =>
  list
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);

export class CppReader {
  #root;

  /** Paths count from `root`. */
  constructor(root) {
    this.#root = root;
  }

  /** The enumerators, as [name, value]. */
  enumeration(path, name) {
    const [, body] = this.#find(path, `enum class ${name} : [\\w:]+ \\{([^}]*)\\}`, `enum class ${name}`);
    let next = 0;
    return items(withoutComments(body)).map((item) => {
      const [enumerator, value = next] = item.split(' = ');
      next = this.#number(path, value) + 1;
      return [enumerator, next - 1];
    });
  }

  /** A number that is written out, or a product or shift of such. */
  constant(path, name) {
    const [, expression] = this.#find(path, `constexpr [\\w:]+ ${name} = ([^;]*);`, `constant ${name}`);
    const product = (text) => text.split(' * ').reduce((sum, factor) => sum * this.#number(path, factor), 1);
    const [value, shift = '0'] = expression.split(' << ');
    return product(value) * 2 ** product(shift);
  }

  /** The strings of a `constexpr std::array`. */
  words(path, name) {
    const [, body] = this.#find(path, `constexpr std::array ${name}\\{([^}]*)\\}`, `array ${name}`);
    return JSON.parse(`[${body}]`);
  }

  /** The comment and fields of a struct that has one field to a line. */
  struct(path, name) {
    const comment = '((?: */// .*\\n)*)';
    const [, about, body] = this.#find(path, `${comment}struct ${name} \\{\\n([^]*?)\\n\\};`, `struct ${name}`);
    const text = (lines) => lines.replaceAll(/ *\/\/\/ /g, '').trim();
    const fields = [...body.matchAll(new RegExp(`${comment} +([\\w:<>]+) (\\w+)\\b.*;`, 'g'))];
    return { about: text(about), fields: fields.map(([, about, type, name]) => ({ about: text(about), type, name })) };
  }

  /** The first three columns of each ROW(...) of a table. */
  rows(path) {
    const rows = [...this.#read(path).matchAll(/^ +ROW\((\w+), +"(\w+)", +([\w:<>]+),/gm)];
    return rows.map(([, member, name, type]) => ({ member, name, type }));
  }

  /** Each use of a macro such as GRAZE_EXPORT(name) in a folder's own files, with the names of the function's parameters. */
  functions(folder, macro) {
    const files = readdirSync(join(this.#root, folder)).filter((file) => file.endsWith('.cpp'));
    const use = new RegExp(`^${macro}\\((\\w+)\\)(?: \\{|[^(]*\\(([^)]*)\\))`, 'gm');
    return files.sort().flatMap((file) =>
      [...withoutComments(this.#read(join(folder, file))).matchAll(use)].map(([, name, parameters = '']) => ({
        name,
        parameters: items(parameters).map((parameter) => /\w+$/.exec(parameter)[0]),
      })),
    );
  }

  #read(path) {
    return readFileSync(join(this.#root, path), 'utf8').replaceAll('\r', '');
  }

  #find(path, pattern, what) {
    const found = new RegExp(pattern).exec(this.#read(path));
    if (!found) throw new Error(`${path} has no ${what}, which TypeScript shares`);
    return found;
  }

  #number(path, literal) {
    const number = Number(
      String(literal)
        .replace(/^[\w:]+\{(.*)\}$/, '$1')
        .replaceAll(/'|U$/g, ''),
    );
    if (Number.isNaN(number)) throw new Error(`${path}: write ${literal} out as a number, since TypeScript shares it`);
    return number;
  }
}
