// The address says what is shown: `#all` the table, `#3` a function, and `#3:120` a line of it.

const [contents, ...glossaries] = unpack("report");
const report = JSON.parse(utf8(contents));
report.functions = report.bundles
  .flatMap(([module, length], bundle) => Array.from({ length }, (_, at) => ({ module, bundle, at })))
  .map((it, index) => {
    const symbol = report.symbols[index];
    return { ...it, symbol, name: report.names[index] ?? symbol };
  });
for (const column of report.columns)
  column.cells = column.cells.split("|", report.functions.length).map((cell) => cell || null);
const table = new FunctionTable(report);
const outside = report.modules.filter((module) => module.diagnostics.total > 0);
const title = report.inputs.map(baseName).join(", ");
let view = table;

function describe({ path, isa, version, target }) {
  const language = isa === "ptx" ? `PTX ${version ?? ""}` : "AMDGPU";
  return [report.modules.length > 1 && baseName(path), language, target]
    .filter(Boolean)
    .join(" · ");
}

function showPane(id, module) {
  hideTip();
  for (const pane of document.querySelectorAll("main")) pane.hidden = pane.id !== id;
  const note = id === "function" && outside.includes(module);
  replace(
    byId("about"),
    module ? describe(module) : counted(report.modules.length, "module"),
    note && [
      " · ",
      html(
        "a",
        { href: "#all" },
        `${counted(module.diagnostics.total, "diagnostic")} outside functions`,
      ),
    ],
  );
}

function route() {
  const start = report.functions.length === 1 && !outside.length ? "#0" : "#all";
  const [index, line] = (location.hash || start).slice(1).split(":").map(Number);
  const chosen = report.functions[index];
  if (!chosen) {
    showPane("overview", report.modules.length === 1 && report.modules[0]);
    document.title = title;
    table.show(view.index);
    view = table;
    return;
  }
  const parts = unpack(`bundle-${chosen.bundle}`);
  const module = report.modules[chosen.module];
  showPane("function", module);
  document.title = `${chosen.name} · ${title}`;
  const words = readGlossary(glossaries[chosen.module]);
  view = new FunctionView(index, Code.in(parts, chosen.at, words), line || undefined);
}

function onKey(event) {
  const isShortcut =
    (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (isShortcut || byId("keys").matches(":popover-open")) return;
  const help = { "?": () => byId("keys").showPopover() };
  const keys = event.target.type === "search" ? view.typingKeys : { ...view.keys, ...help };
  if (!Object.hasOwn(keys, event.key)) return;
  event.preventDefault();
  keys[event.key](event);
}

fill(byId("home"), { href: "#all", title: "All functions" }, [title]);
replace(
  byId("module-diagnostics"),
  outside.flatMap((module) => diagnosticList(module.diagnostics)),
);
addEventListener("hashchange", route);
addEventListener("keydown", onKey);
addEventListener("resize", () => view.listing?.draw());
route();
