// Emscripten's glue is one function, with a statement for all that a dynamically linked module
// might ever call: SDL, WebGL, OpenAL and 8,500 exports. This keeps the statements that are needed.
import { parse } from "acorn";
import { full } from "acorn-walk";

// A statement that runs at the start goes if it names one of these. The first three give addresses
// to dynamically linked modules, and load them. The others set up drawing and sound for them.
const NEVER_STARTED = ["updateGOT", "loadDylibs", "registerWasmPlugin", "MainLoop", "registerPostMainLoop"];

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
  #imports;

  // `callers` are the sources of the scripts that use the glue from outside.
  constructor(source, callers) {
    const main = read(source).body.find(({ type }) => type === "FunctionDeclaration");
    for (const statement of main.body.body) this.#addStatement(statement);
    for (const caller of callers) this.#use([...namesIn(read(caller))].filter((name) => name[0] === "."));
    this.#parts.filter(({ isRoot }) => isRoot).forEach((part) => this.#keep(part));
  }

  keepImports(names) {
    this.#use(names.map((name) => `import ${name}`));
  }

  needsExport(name) {
    return this.#used.has(`.${name}`);
  }

  // Spans of the source, each with what to put there. An import must link even if nothing calls it.
  cuts(wasmImports) {
    return this.#parts
      .filter(({ isKept }) => !isKept)
      .map(({ start, end, importName }) => [start, end, wasmImports.includes(importName) ? `${importName}:abort,` : ""]);
  }

  #addStatement(statement) {
    const { type, id, declarations, expression } = statement;
    if (id?.name === "assignWasmExports") {
      statement.body.body.forEach((each) => this.#add(each, assigned(each.expression)));
    } else if (id?.name === "createWasm") {
      this.#addWithoutLinking(statement);
    } else if (id) {
      this.#add(statement, [id.name]);
    } else if (declarations?.[0].id.name === "wasmImports") {
      this.#addList(declarations[0].init.properties, ({ key }) => [`import ${key.name}`]);
    } else if (type === "VariableDeclaration" && declarations.every(({ init }) => !init)) {
      this.#addList(declarations, ({ id }) => [id.name]).at(-1).isRoot = true; // `var ;` is no statement
    } else if (type === "VariableDeclaration") {
      const isPlain = declarations.every(({ id, init }) => id.name && init?.type !== "CallExpression");
      this.#add(statement, declarations.map(({ id }) => id.name), !isPlain);
    } else if (assigned(expression).length) {
      this.#add(statement, assigned(expression));
    } else {
      this.#add(statement, [], !isNeverStarted(statement));
    }
  }

  #addWithoutLinking(createWasm) {
    full(createWasm, (node) => {
      if (node.type === "ExpressionStatement" && NEVER_STARTED.includes(node.expression.callee?.name)) {
        this.#add(node, []);
      }
    });
    const uses = [...namesIn(createWasm)].filter((name) => !NEVER_STARTED.includes(name));
    this.#parts.push({ defines: [], uses: [...uses, "abort"], isRoot: true });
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
    fresh.forEach((name) => this.#used.add(name));
    if (!fresh.size) return;
    this.#parts.filter(({ defines }) => defines.some((name) => fresh.has(name))).forEach((part) => this.#keep(part));
  }
}

// What `a = Module["b"] = …` or `c.sig = …` is for: a, .b and c.
function assigned(expression) {
  if (expression?.type !== "AssignmentExpression") return [];
  const { left, right } = expression;
  if (left.computed && left.object.name === "Module") return [`.${left.property.value}`, ...assigned(right)];
  if (["sig", "stub", "isAsync"].includes(left.property?.name)) return [left.object.name];
  return left.name && right.type === "AssignmentExpression" ? [left.name, ...assigned(right)] : [];
}

const isNeverStarted = (statement) => NEVER_STARTED.some((name) => namesIn(statement).has(name));
