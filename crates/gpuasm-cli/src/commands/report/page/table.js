function withoutCommonFolders(paths) {
  const parts = paths.map((path) => path.split(/[\\/]/));
  const differs = (folder, at) => parts.some((it) => it[at] !== folder || at === it.length - 1);
  const common = parts[0]?.findIndex(differs);
  return parts.map((it) => it.slice(common).join("/"));
}

/** The table of functions, which can be sorted and filtered. */
class FunctionTable {
  /** How many rows are drawn at a time. */
  static PAGE = 500;

  constructor({ functions, columns, modules }) {
    this.functions = functions;
    const names = { title: "name", cells: functions.map((it) => it.name) };
    const paths = withoutCommonFolders(modules.map((module) => module.path));
    const homes = { title: "module", cells: functions.map((it) => paths[it.module]) };
    this.columns = [names, ...(modules.length > 1 ? [homes] : []), ...columns];
    for (const column of this.columns.filter((it) => it.is_numeric)) {
      column.values = column.cells.map((cell) => (cell === null ? null : parseFloat(cell)));
      column.most = largest(column.values);
      column.varies = column.values.some((value) => value !== column.most);
    }
    this.searchable = functions.map((it) =>
      `${it.name} ${it.symbol} ${paths[it.module]}`.toLowerCase(),
    );
    this.order = functions.map((_, index) => index);
    this.limit = FunctionTable.PAGE;
    this.body = byId("functions").tBodies[0];
    replace(
      byId("functions").tHead,
      html(
        "tr",
        {},
        this.columns.map((it) => this.heading(it)),
      ),
    );
    byId("filter").oninput = () => this.draw();
    byId("more").onclick = () => {
      this.limit *= 2;
      this.draw();
    };
  }

  heading(column) {
    const button = html("button", { onclick: () => this.sortBy(column) }, column.title);
    column.heading = html("th", { scope: "col", class: column.is_numeric && "numeric" }, button);
    return column.heading;
  }

  /** Figures start with the largest. Unknown ones come last either way. */
  sortBy(column) {
    const was = column.heading.ariaSort;
    const descends = was ? was === "ascending" : column.is_numeric;
    for (const other of this.columns) other.heading.ariaSort = null;
    column.heading.ariaSort = descends ? "descending" : "ascending";
    const keys = column.values ?? column.cells;
    const compare = (one, other) => ((one > other) - (one < other)) * (descends ? -1 : 1);
    this.order.sort((a, b) => (keys[a] === null) - (keys[b] === null) || compare(keys[a], keys[b]));
    this.draw();
  }

  draw() {
    const words = byId("filter").value.toLowerCase().split(/\s+/);
    const picked = this.order.filter((at) =>
      words.every((word) => this.searchable[at].includes(word)),
    );
    const total = counted(this.order.length, "function");
    replace(
      this.body,
      picked.slice(0, this.limit).map((index) => this.row(index)),
    );
    byId("shown").textContent =
      picked.length < this.order.length ? `${picked.length} of ${total}` : total;
    byId("more").hidden = picked.length <= this.limit;
  }

  row(index) {
    const { name } = this.functions[index];
    const cell = ({ cells, values, most, varies, is_numeric }) => {
      const style = varies && `--share: ${percent(values[index], most)}`;
      return html("td", { class: is_numeric && "numeric", style }, cells[index] ?? "?");
    };
    const link = html("a", { href: `#${index}` }, name);
    return html("tr", {}, html("td", {}, link), this.columns.slice(1).map(cell));
  }

  /** Shows the table, with the focus on the function that was last open. */
  show(lastOpened) {
    if (!this.body.rows.length) this.draw();
    this.body.querySelector(`a[href="#${lastOpened}"]`)?.focus();
  }

  step(rows) {
    const at = document.activeElement.closest("tbody tr")?.sectionRowIndex ?? -1;
    this.body.rows[clamp(at + rows, 0, this.body.rows.length - 1)]?.querySelector("a").focus();
  }

  get keys() {
    const [down, up] = [() => this.step(1), () => this.step(-1)];
    return { "/": () => byId("filter").select(), ArrowDown: down, j: down, ArrowUp: up, k: up };
  }

  get typingKeys() {
    return { ArrowDown: () => this.step(1), Enter: () => this.body.querySelector("a")?.click() };
  }
}
