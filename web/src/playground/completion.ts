// Completes Graze's names, by a table that scripts/lib/api-table.mjs makes from the type declarations.
import type { CompletionSource } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';

interface Member {
  detail: string;
  info?: string;
  /** The type that it has or returns, with "[]" for a list of them. */
  gives?: string;
  /** For a method, the type of each argument or, for a callback, those of its own. */
  takes?: (string | null | (string | null)[])[];
}

export type ApiTable = Record<string, Record<string, Member | undefined> | undefined>;
type Node = ReturnType<typeof syntaxTree>['topNode'];

const byName: Record<string, string | undefined> = { game: 'Game', pen: 'Pen' };
const longestChain = 16;

const partsOf = (list: Node) => {
  const parts = [];
  for (let part = list.firstChild; part; part = part.nextSibling) if (/^[A-Z]/.test(part.name)) parts.push(part);
  return parts;
};
const placeIn = (list: Node, part: Node) => partsOf(list).findIndex(({ from }) => from === part.from);

/** Follows calls, members and variables from `game`. It is a guess, and gives up where a checker would go on. */
class Guesser {
  #depth = 0;

  constructor(
    readonly table: ApiTable,
    readonly state: EditorState,
  ) {}

  typeOf(node: Node | null): string | undefined {
    if (!node || this.#depth++ > longestChain) return undefined;
    if (node.name === 'VariableName') return byName[this.#text(node)] ?? this.#typeOfVariable(node);
    if (node.name === 'AwaitExpression') return this.typeOf(node.lastChild);
    if (node.name === 'ParenthesizedExpression') return this.typeOf(partsOf(node)[0]);
    if (node.name === 'CallExpression') return this.typeOf(node.firstChild);
    if (node.name !== 'MemberExpression') return undefined;
    return node.getChild('PropertyName')
      ? this.#memberOf(node)?.gives
      : this.typeOf(node.firstChild)?.replace('[]', '');
  }

  /** What a call expects in the place of one of its arguments. */
  expectedAt(argument: Node): NonNullable<Member['takes']>[number] | undefined {
    const list = argument.parent;
    return list?.name === 'ArgList'
      ? this.#memberOf(list.parent!.firstChild!)?.takes?.[placeIn(list, argument)]
      : undefined;
  }

  #text({ from, to }: Node): string {
    return this.state.sliceDoc(from, to);
  }

  #memberOf(node: Node): Member | undefined {
    const name = node.getChild('PropertyName');
    return name ? this.table[this.typeOf(node.firstChild) ?? '']?.[this.#text(name)] : undefined;
  }

  #typeOfVariable(use: Node): string | undefined {
    let found: Node | undefined;
    syntaxTree(this.state).iterate({
      to: use.from,
      enter: ({ node }) => {
        const isFunction = /Function/.test(node.name);
        if (isFunction && node.to < use.from) return false;
        const isName =
          node.name === 'VariableDefinition' ||
          (node.name === 'PropertyName' && node.parent!.name === 'PatternProperty');
        if (isName && this.#text(node) === this.#text(use)) found = node;
      },
    });
    const parent = found?.parent;
    if (!found || !parent) return undefined;
    if (parent.name === 'PatternProperty')
      return this.table[this.typeOf(parent.parent!.nextSibling?.nextSibling ?? null) ?? '']?.[this.#text(found)]?.gives;
    if (parent.name === 'ParamList') {
      const callback = this.expectedAt(parent.parent!);
      return Array.isArray(callback) ? (callback[placeIn(parent, found)] ?? undefined) : undefined;
    }
    const type = this.typeOf(found.nextSibling?.nextSibling ?? null);
    return parent.name === 'ForOfSpec' ? type?.replace('[]', '') : type;
  }
}

export function completeGraze(table: ApiTable): CompletionSource {
  return ({ state, pos, explicit }) => {
    const guesser = new Guesser(table, state);
    const node = syntaxTree(state).resolveInner(pos, -1);
    const isWord = node.name === 'PropertyName' || node.name === 'PropertyDefinition';
    let type;
    if (node.parent?.name === 'MemberExpression' && (isWord || node.name === '.' || node.name === '?.')) {
      type = guesser.typeOf(node.parent.firstChild);
    } else if (
      node.name === 'PropertyDefinition' ||
      (explicit && [node, node.parent].some((each) => each?.name === 'ObjectExpression'))
    ) {
      type = guesser.expectedAt(isWord ? node.parent!.parent! : node.name === 'ObjectExpression' ? node : node.parent!);
    }
    const members = typeof type === 'string' && table[type];
    if (!members) return null;
    return {
      from: isWord ? node.from : pos,
      options: Object.entries(members).map(([label, member]) => ({
        label,
        type: member!.takes ? 'method' : 'property',
        detail: member!.detail,
        info: member!.info,
      })),
      validFor: /^\w*$/,
    };
  };
}
