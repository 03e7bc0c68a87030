// The members of each public type, for the playground's completion. See web/src/playground/completion.ts.
import ts from 'typescript';

const longestDetail = 70;

export function apiTable(declarations) {
  const program = ts.createProgram([declarations], { strict: true, types: [], lib: ['lib.es2022.d.ts'] });
  const checker = program.getTypeChecker();
  const file = program.getSourceFile(declarations);
  const isOurs = (symbol) => symbol?.declarations?.some((each) => each.getSourceFile() === file);
  const table = {};

  /** Describes the type too, the first time. */
  function nameOf(given) {
    const whole = checker.getNonNullableType(checker.getAwaitedType(given) ?? given);
    if (checker.isArrayLikeType(whole) && whole.getNumberIndexType() && !(whole.flags & ts.TypeFlags.Any)) {
      const item = nameOf(whole.getNumberIndexType());
      return item && `${item}[]`;
    }
    const type = whole.isUnion() ? whole.types.find((each) => isOurs(each.symbol)) : whole;
    const symbol = type?.aliasSymbol?.name === 'Readonly' ? type.aliasTypeArguments[0].symbol : type?.symbol;
    if (!isOurs(symbol) || !(symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface))) return undefined;
    if (!table[symbol.name]) {
      table[symbol.name] = {};
      const members = type.getProperties().filter(({ name }) => /^[a-z]/.test(name));
      for (const member of members) table[symbol.name][member.name] = describe(member);
    }
    return symbol.name;
  }

  function takenAs(parameter) {
    const type = checker.getNonNullableType(checker.getTypeOfSymbol(parameter));
    const [callback] = type.getCallSignatures();
    return callback ? callback.parameters.map((each) => nameOf(checker.getTypeOfSymbol(each))) : nameOf(type);
  }

  function describe(member) {
    const type = checker.getTypeOfSymbol(member);
    const signatures = type.getCallSignatures();
    const [signature] = signatures.toSorted((a, b) => b.parameters.length - a.parameters.length);
    const names = signature?.parameters.map(({ name }) => name).join(', ');
    const detail = signature ? `(${names})` : checker.typeToString(checker.getNonNullableType(type));
    return {
      detail: detail.length > longestDetail ? `${detail.slice(0, longestDetail)}…` : detail,
      info: ts.displayPartsToString(member.getDocumentationComment(checker)) || undefined,
      gives: nameOf(signature ? signature.getReturnType() : type),
      takes: signature?.parameters.map(takenAs),
    };
  }

  for (const symbol of checker.getExportsOfModule(checker.getSymbolAtLocation(file))) {
    const own = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    nameOf(checker.getDeclaredTypeOfSymbol(own));
  }
  return table;
}
