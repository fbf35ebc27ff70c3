// Emscripten's glue is one function, with a statement for all that a dynamically linked module
// might ever call: SDL, WebGL, OpenAL and 8,500 exports. This keeps the statements that are needed.
import { parse } from "acorn";
import { full } from "acorn-walk";

// These go, with each statement that runs them at the start. The first three give addresses to
// dynamically linked modules and load them, and the others draw for them.
const ONLY_FOR_LINKING = [
  ...["updateGOT", "loadDylibs", "registerWasmPlugin"],
  ...["Browser", "MainLoop", "registerPostMainLoop"],
];

const read = (source) => parse(source, { ecmaVersion: "latest", sourceType: "module" });

// Scopes are ignored, and any property or string counts as a use. That can only keep too much.
function namesIn(node) {
  const names = new Set();
  full(node, (each) => {
    if (each.type === "Identifier") names.add(each.name);
    else if (typeof each.value === "string") names.add(`.${each.value}`);
    else if (each.type === "MemberExpression" && !each.computed) names.add(`.${each.property.name}`);
    else if (each.type === "ObjectPattern") each.properties.forEach(({ key }) => names.add(`.${key?.name}`));
  });
  return names;
}

export class Glue {
  #parts = []; // each is kept if it is a root, or if something kept uses a name that it defines
  #used = new Set();

  // `callers` are the sources of the scripts that use the glue from outside.
  constructor(source, callers) {
    const main = read(source).body.find(({ type }) => type === "FunctionDeclaration");
    for (const statement of main.body.body) this.#addStatement(statement);
    const named = callers.flatMap((caller) => [...namesIn(read(caller))]);
    this.#use(named.filter((name) => name.startsWith(".")));
    this.#use(["abort"]);
    this.#parts.filter(({ isRoot }) => isRoot).forEach((part) => this.#keep(part));
  }

  keepImports(names) {
    this.#use(names.map((name) => `import ${name}`));
  }

  needsExport(name) {
    return this.#used.has(`.${name}`);
  }

  // An import of the WebAssembly must be there, even if nothing calls it.
  edits(imports) {
    const filling = (name) => Buffer.from(imports.includes(name) ? `${name}:abort,` : "");
    const dropped = this.#parts.filter(({ isKept }) => !isKept);
    return dropped.map(({ start, end, importName }) => ({ start, end, bytes: filling(importName) }));
  }

  #addStatement(statement) {
    const { type, id, declarations, expression } = statement;
    if (id?.name === "assignWasmExports") {
      statement.body.body.forEach((each) => this.#add(each, assigned(each.expression)));
    } else if (id?.name === "createWasm") {
      this.#add(statement, [], true);
      full(statement, (node) => isLinking(node) && this.#add(node, []));
    } else if (isLinking(statement)) {
      this.#add(statement, []);
    } else if (id) {
      this.#add(statement, [id.name]);
    } else if (declarations?.[0].id.name === "wasmImports") {
      this.#addList(declarations[0].init.properties, ({ key }) => [`import ${key.name}`]);
    } else if (type === "VariableDeclaration" && declarations.every(({ init }) => !init)) {
      this.#addList(declarations, ({ id }) => [id.name]).at(-1).isRoot = true; // `var ;` is no statement
    } else if (type === "VariableDeclaration") {
      const isPlain = declarations.every(({ id, init }) => id.name && init?.type !== "CallExpression");
      this.#add(statement, declarations.map(({ id }) => id.name), !isPlain);
    } else if (expression?.left?.type === "MemberExpression" && assigned(expression).length) {
      this.#add(statement, assigned(expression));
    } else {
      this.#add(statement, [], true);
    }
  }

  // An item goes with the comma after it.
  #addList(items, defines) {
    return items.map((item, index) => {
      const end = items[index + 1]?.start ?? item.end;
      return Object.assign(this.#add(item, defines(item)), { end, importName: item.key?.name });
    });
  }

  #add(node, defines, isRoot = false) {
    const uses = [...namesIn(node), ...defines];
    this.#parts.push({ start: node.start, end: node.end, defines, uses, isRoot });
    return this.#parts.at(-1);
  }

  #keep(part) {
    if (part.isKept) return;
    part.isKept = true;
    this.#use(part.uses);
  }

  #use(names) {
    const fresh = new Set(names.filter((name) => !this.#used.has(name)));
    ONLY_FOR_LINKING.forEach((name) => fresh.delete(name));
    fresh.forEach((name) => this.#used.add(name));
    if (!fresh.size) return;
    const defining = this.#parts.filter(({ defines }) => defines.some((name) => fresh.has(name)));
    defining.forEach((part) => this.#keep(part));
  }
}

// What `a = Module["b"] = …` or `c.sig = …` is for: a, .b and c.
function assigned(expression) {
  if (expression?.type !== "AssignmentExpression") return [];
  const { left, right } = expression;
  if (left.computed && left.object.name === "Module") return [`.${left.property.value}`, ...assigned(right)];
  if (["sig", "stub", "isAsync"].includes(left.property?.name)) return [left.object.name];
  return left.name ? [left.name, ...assigned(right)] : [];
}

const isLinking = (node) =>
  node.type === "ExpressionStatement" && ONLY_FOR_LINKING.some((name) => namesIn(node).has(name));
