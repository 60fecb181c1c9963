import { fileURLToPath } from 'node:url';
import { API, SymbolFlags, TypeFlags } from 'typescript/sync';

const pathOf = (file: string) => fileURLToPath(new URL(`../../${file}`, import.meta.url));

const isOwn = (symbol) => symbol.declarations.every(({ path }) => !path.includes('/node_modules/'));

/** Asks the compiler for files' exports, each as a schema for `flatten` that is read on demand. */
export function withExportsOf<Result>(files: string[], work: (...exported) => Result): Result {
  const api = new API();
  try {
    const { options } = api.parseConfigFile(pathOf('packages/api/tsconfig.json'));
    const program = api.createProgram(files.map(pathOf), options);
    const { checker } = program.getProject();
    const schemaOf = schemaReader(checker);

    const read = (file: string) =>
      checker.getExportsOfModule(checker.getSymbolOfSourceFile(pathOf(file))).map((named) => {
        const symbol = named.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(named) : named;
        const isValue = Boolean(symbol.flags & SymbolFlags.Value);
        const type = isValue
          ? checker.getTypeOfSymbol(symbol)
          : checker.getDeclaredTypeOfSymbol(symbol);
        return [named.name, { isValue, schema: () => schemaOf(type, []) }];
      });
    return work(...files.map((file) => Object.fromEntries(read(file))));
  } finally {
    api.close();
  }
}

function schemaReader(checker) {
  return function schemaOf(type, within: number[]) {
    if (type.isErrorType()) throw new Error('A public type does not compile.');
    if (within.includes(type.id)) return { type: 'itself' };
    const of = (part) => schemaOf(part, [...within, type.id]);

    if (type.isUnionType()) {
      const variants = type.getTypes().filter(({ flags }) => !(flags & TypeFlags.Undefined));
      return { anyOf: variants.map(of) };
    }
    if (type.isLiteralType()) return { const: type.value };
    if (type.isIntrinsicType()) return { type: checker.typeToString(type) };

    const [signature] = [...type.getCallSignatures(), ...type.getConstructSignatures()];
    if (signature) {
      const parameters = signature.getParameters().map((symbol, at) => ({
        name: String(at + 1),
        schema: of(checker.getTypeOfSymbol(symbol)),
        optional: checker.isOptionalParameter(symbol.valueDeclaration.resolve()),
      }));
      return {
        type: signature.isConstruct ? 'class' : 'function',
        parameters: objectOf(parameters),
        returns: of(signature.getReturnType()),
      };
    }

    // Of an array, a promise or another type of the platform's, only what it holds is Council's.
    const symbol = type.getSymbol();
    if (symbol && !symbol.name.startsWith('__') && !isOwn(symbol)) {
      const held = type.isTypeReference() ? checker.getTypeArguments(type) : [];
      return { type: symbol.name, items: held.length > 0 ? { anyOf: held.map(of) } : undefined };
    }

    const members = type
      .getProperties()
      .filter(({ name }) => !name.includes('#'))
      .map((member) => ({
        name: member.name,
        schema: of(checker.getTypeOfSymbol(member)),
        optional: member.flags & SymbolFlags.Optional,
      }));
    const rest = type.getStringIndexType();
    return { ...objectOf(members), additionalProperties: rest && of(rest) };
  };
}

export const objectOf = (members: { name: string; schema: object; optional?: unknown }[]) => ({
  type: 'object',
  properties: Object.fromEntries(members.map(({ name, schema }) => [name, schema])),
  required: members.filter(({ optional }) => !optional).map(({ name }) => name),
});
