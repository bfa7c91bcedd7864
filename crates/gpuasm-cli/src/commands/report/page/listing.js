/** The highlighted code. Only the rows in view are in the document. */
class Listing {
  static ROW_HEIGHT = 19;
  /** The rows drawn beyond each edge, so that scrolling shows no gap. */
  static MARGIN = 20;

  constructor(view) {
    this.view = view;
    this.code = view.code;
    this.frame = byId("code");
    const digits = String(this.code.first_line + this.code.lines.length).length;
    this.frame.style.setProperty("--line-width", `${digits + 2}ch`);
    this.frame.onscroll = () => this.draw();
    this.frame.onmouseleave = this.frame.onwheel = hideTip;
    this.frame.onmouseover = ({ target }) => {
      const explanation = this.code.words.get(target.dataset.word);
      if (explanation) showTip(target, explanation);
      else hideTip();
    };
    this.arrange();
    this.frame.scrollTo(0, 0);
  }

  /** Picks the lines: all, or the instructions and faulty ones. Blocks and quotes go between. */
  arrange() {
    this.isFull = byId("full-text").checked || !this.code.count;
    const blocks = this.code.blocks.filter((block) => block.start < block.end);
    const headings = new Map(blocks.map((block) => [this.code.lineOf[block.start], block]));
    let quoted;
    this.rows = [];
    this.lines = this.code.lines.filter(
      (line) => this.isFull || line.position !== undefined || line.diagnostic,
    );
    for (const line of this.lines) {
      const quote = this.code.quoteAt(line.position);
      if (!this.isFull && headings.has(line)) this.rows.push({ line, block: headings.get(line) });
      if (quote && quote !== quoted) this.rows.push({ line, quote });
      if (line.position !== undefined) quoted = quote;
      this.rows.push({ line });
    }
    this.drawn = null;
    byId("rows").style.height = `${this.rows.length * Listing.ROW_HEIGHT}px`;
  }

  get pageRows() {
    return Math.floor(this.frame.clientHeight / Listing.ROW_HEIGHT);
  }

  /** The shown line that is `steps` after `line`. */
  lineAfter(line, steps) {
    const at = partitionPoint(this.lines, (it) => it.index < line.index);
    return this.lines[clamp(at + steps, 0, this.lines.length - 1)];
  }

  /** Scrolls to the cursor: just far enough after a step, and with context after a jump. */
  reveal() {
    const row = partitionPoint(this.rows, (it) => it.line.index <= this.view.cursor.index) - 1;
    const first = this.frame.scrollTop / Listing.ROW_HEIGHT;
    const near = clamp(first, row + 1 - this.pageRows, Math.max(row - 1, 0));
    const top = Math.abs(near - first) > 3 ? row - Math.floor(this.pageRows / 4) : near;
    this.frame.scrollTop = top * Listing.ROW_HEIGHT;
    this.drawn = null;
    this.draw();
  }

  draw() {
    const top = Math.floor(this.frame.scrollTop / Listing.ROW_HEIGHT);
    const [first, last] = [top, top + this.pageRows].map((at) => this.rows[at] ?? this.rows.at(-1));
    this.view.plot.showWindow(
      this.code.positionNear(first.line),
      this.code.positionNear(last.line),
    );
    if (this.drawn?.start <= top && top + this.pageRows < this.drawn.end) return;
    const [start, end] = [Math.max(top - Listing.MARGIN, 0), top + this.pageRows + Listing.MARGIN];
    this.drawn = { start, end };
    const row = ({ line, block, quote }, at) => {
      if (block) return this.heading(block);
      return quote ? this.quote(quote) : this.row(line, this.rows[start + at - 1]);
    };
    byId("rows").style.paddingTop = `${start * Listing.ROW_HEIGHT}px`;
    replace(byId("rows"), this.rows.slice(start, end).map(row));
    this.frame.setAttribute("aria-activedescendant", `line-${this.view.cursor.index}`);
  }

  heading({ index, label, start, end, depth, heads }) {
    return html(
      "div",
      { class: `row block ${depth ? "in-loop" : ""}`, role: "presentation" },
      html("b", {}, `B${index} ${label ?? ""}`.trim()),
      html("span", {}, counted(end - start, "instruction")),
      heads !== null && html("em", {}, `head of loop L${heads}`),
    );
  }

  quote(place) {
    const parts = [
      html("span", { class: "faint" }, placeName(place, this.code)),
      html("span", {}, place.text),
    ];
    return html("div", { class: "row quote", role: "presentation" }, parts);
  }

  row(line, above) {
    const { code, view } = this;
    const { position, diagnostic } = line;
    const isInLoop = position !== undefined && code.blockAt(position).depth > 0;
    const [place] = code.originsAt(position);
    const isNewPlace =
      !above || above.line === line || place !== code.originsAt(above.line.position)[0];
    const attributes = {
      id: `line-${line.index}`,
      class: `row ${isInLoop ? "in-loop" : ""} ${view.matches.has(line) ? "match" : ""}`,
      role: "option",
      "aria-selected": line === view.cursor && "true",
      onclick: (event) => this.click(event.target, line, place),
    };
    return html(
      "div",
      attributes,
      html("span", { class: "line" }, code.first_line + line.index),
      code.places.length > 0 && this.origin(place, isNewPlace),
      code.pressure.length > 0 && this.live(position),
      html("span", { class: "text" }, this.coloured(line)),
      diagnostic &&
        html("span", { class: `fault is-${diagnostic.severity}` }, `◀ ${diagnostic.message}`),
    );
  }

  origin(place, isNamed) {
    if (!place) return html("span", { class: "origin" });
    const GOLDEN_ANGLE = 137.5;
    const style = `--hue: ${(place.line + 7 * place.file) * GOLDEN_ANGLE}`;
    const title = `${this.code.files[place.file] ?? "?"}:${place.line}`;
    // The line number matters more than the end of a long name.
    const name = placeName(place, this.code).replace(/^(?=.{14})(.{6}).+(:\d+)$/, "$1…$2");
    return html("span", { class: "origin", style, title }, isNamed && name);
  }

  live(position) {
    const { name, live, peak } = this.code.pressure[0];
    const style = `--share: ${percent(live[position] ?? 0, peak)}`;
    return html("span", { class: "live", style, title: `Live ${name} registers` }, live[position]);
  }

  coloured(line) {
    const runs = this.code.runs(line);
    if (!this.isFull && !runs[0]?.kind) runs.shift();
    const spaced = (text) => (this.isFull ? text : text.replace(/\s+/g, " "));
    return runs.map(({ kind, text, word }) =>
      kind ? html("span", { class: kind, "data-word": word }, text) : spaced(text),
    );
  }

  click(target, line, place) {
    if (!getSelection().isCollapsed) return;
    if (target.matches(".register, .label")) this.view.markName(target.textContent);
    if (target.matches(".origin") && place) this.view.markPlace(place);
    const jump =
      target.matches(".label") && this.code.blocks.find((it) => it.label === target.textContent);
    if (jump) this.view.goToPosition(jump.start);
    else this.view.goTo(line);
  }
}
