/** One function: its panes, and the cursor and matches that they share. */
class FunctionView {
  constructor(index, code, lineNumber) {
    Object.assign(this, { index, code, matches: new Set() });
    this.drawHeading();
    this.plot = new Plot(this);
    this.graph = new Graph(this);
    drawPanels(this);
    const line = code.lineNumbered(lineNumber ?? 0);
    if (lineNumber && line.position === undefined && !line.diagnostic)
      byId("full-text").checked = true;
    this.listing = new Listing(this);
    byId("full-text").onchange = () => {
      this.listing.arrange();
      this.search(byId("search").value);
    };
    byId("search").oninput = () => this.search(byId("search").value);
    this.mark("", null);
    this.goTo(line);
    byId("code").focus({ preventScroll: true });
  }

  drawHeading() {
    const { name } = report.functions[this.index];
    byId("name").textContent = name;
    byId("name").classList.toggle("long", name.length > 48);
    const known = report.columns.filter(
      ({ is_numeric, cells }) => is_numeric && cells[this.index] !== null,
    );
    const figure = ({ title, cells }) =>
      html("div", {}, html("dt", {}, title), html("dd", {}, cells[this.index]));
    replace(byId("figures"), known.map(figure));
  }

  goTo(line) {
    this.cursor = this.listing.lineAfter(line, 0);
    const position = this.code.positionNear(this.cursor);
    hideTip();
    this.listing.reveal();
    this.plot.showCursor(position);
    this.graph.showBlock(this.code.blockAt(position));
    this.inspect();
    this.keepInAddress();
  }

  /** Browsers limit how often the address may change, so it waits for the cursor to rest. */
  keepInAddress() {
    const [before, after] = [
      location.hash,
      `#${this.index}:${this.code.first_line + this.cursor.index}`,
    ];
    clearTimeout(this.timer);
    this.timer = setTimeout(
      () => location.hash === before && history.replaceState(null, "", after),
      200,
    );
  }

  goToPosition(position) {
    this.goTo(this.code.lineOf[clamp(position, 0, this.code.count - 1)] ?? this.cursor);
  }

  goToPeak(series) {
    if (series) this.goToPosition(series.live.indexOf(series.peak));
  }

  /** Says what the cursor's instruction does, what is live there and where it came from. */
  inspect() {
    const { code, cursor } = this;
    const live = cursor.position === undefined ? [] : code.pressure;
    const origins = code.originsAt(cursor.position);
    const facts = [
      ...live.map(({ name, live }) =>
        html("span", { class: name }, `${live[cursor.position]} ${name} live`),
      ),
      html("span", {}, origins.map((place) => placeName(place, code)).join(", inlined at ")),
      html("span", {}, code.quoteAt(cursor.position)?.text),
    ];
    const summary = code.explain(cursor)?.find((it) => it.prose);
    replace(byId("inspector"), summary && paragraph(summary), html("p", { class: "faint" }, facts));
  }

  /** Marks the shown lines that `isMatch` picks, and returns whether there are any. */
  mark(label, isMatch) {
    const lines = isMatch ? this.listing.lines.filter(isMatch) : [];
    this.matches = new Set(lines);
    byId("search").value = label;
    byId("matches").textContent = isMatch ? counted(lines.length, "line") : "";
    this.plot.showMatches(lines);
    return lines.length > 0;
  }

  search(text) {
    const wanted = text.toLowerCase();
    const isFound = this.mark(text, wanted && ((line) => line.text.toLowerCase().includes(wanted)));
    if (isFound && !this.matches.has(this.cursor)) this.nextMatch(1);
    else this.goTo(this.cursor);
  }

  markRuns(text, isMatch) {
    return this.mark(
      text,
      (line) => line.text.includes(text) && this.code.runs(line).some(isMatch),
    );
  }

  markName(name) {
    return this.markRuns(name, (run) => run.text === name);
  }

  /** The mix names an AMDGPU opcode without the suffix for its encoding. */
  markOpcode(opcode) {
    const isLonger = (name) => name.startsWith(`${opcode}_`);
    const others = Object.keys(this.code.opcodes).filter(isLonger);
    const spells = (text) =>
      text === opcode || (isLonger(text) && !others.some((it) => text.startsWith(it)));
    this.markRuns(opcode, (run) => run.kind === "opcode" && spells(run.text));
    this.nextMatch(1);
  }

  markPlace(place) {
    return this.mark(placeName(place, this.code), (line) =>
      this.code.originsAt(line.position).includes(place),
    );
  }

  nextMatch(direction) {
    const lines = direction > 0 ? [...this.matches] : [...this.matches].reverse();
    const next = lines.find((line) => Math.sign(line.index - this.cursor.index) === direction);
    this.goTo(next ?? lines[0] ?? this.cursor);
  }

  nextBlock(direction) {
    const distance = (block) =>
      (this.code.lineOf[block.start]?.index - this.cursor.index) * direction;
    const block = this.code.blocks[direction > 0 ? "find" : "findLast"]((it) => distance(it) > 0);
    if (block) this.goToPosition(block.start);
  }

  explainCursor() {
    this.listing.reveal();
    const explanation = this.code.explain(this.cursor);
    if (explanation) showTip(byId(`line-${this.cursor.index}`).querySelector(".text"), explanation);
  }

  escape() {
    if (!byId("tip").hidden) hideTip();
    else if (byId("search").value) this.search("");
    else location.hash = "all";
  }

  /** Other panes keep the keys that scroll them or press their buttons. */
  get keys() {
    const step = (steps) => () => this.goTo(this.listing.lineAfter(this.cursor, steps));
    const inCode = {
      ArrowDown: step(1),
      ArrowUp: step(-1),
      PageDown: step(this.listing.pageRows),
      PageUp: step(-this.listing.pageRows),
      Home: step(-Infinity),
      End: step(Infinity),
      Enter: () => this.explainCursor(),
    };
    return {
      ...([byId("code"), document.body].includes(document.activeElement) && inCode),
      j: step(1),
      k: step(-1),
      n: () => this.nextMatch(1),
      N: () => this.nextMatch(-1),
      "]": () => this.nextBlock(1),
      "[": () => this.nextBlock(-1),
      p: () => this.goToPeak(this.code.pressure[0]),
      "/": () => byId("search").select(),
      Escape: () => this.escape(),
    };
  }

  get typingKeys() {
    const leave = () => byId("code").focus();
    return {
      Enter: (event) => this.nextMatch(event.shiftKey ? -1 : 1),
      Escape: leave,
      ArrowDown: leave,
    };
  }
}
