/** Register pressure by instruction, which is also a map of the code. */
class Plot {
  /** The most steps in a curve. Each shows the peak of the instructions that it stands for. */
  static STEPS = 2000;

  constructor(view) {
    const { pressure, count } = (this.code = view.code);
    const peak = largest(pressure.map((series) => series.peak));
    const unit = 2 ** Math.max(Math.ceil(Math.log2(peak / 4)), 0);
    this.top = Math.max(peak * 1.15, 1);
    this.window = html("div", { class: "window" });
    this.needle = html("div", { class: "needle" });
    this.ticks = svg("path", {});
    const levels = [0, 1, 2, 3, 4].map((step) => step * unit).filter((level) => level < this.top);
    replace(
      byId("plot"),
      levels.map((level) => this.level(level)),
      this.loopSpans(),
      this.canvas(
        { role: "img", "aria-label": `Register pressure, at most ${peak}` },
        pressure.map((it) => this.curve(it)),
      ),
      this.canvas({ class: "ticks" }, this.ticks),
      this.window,
      this.needle,
    );
    const key = (series) =>
      html(
        "button",
        { class: series.name, onclick: () => view.goToPeak(series) },
        `■ ${series.name}, peak ${series.peak}`,
      );
    replace(byId("legend"), pressure.length ? pressure.map(key) : "not known");
    byId("plot").onpointerdown = byId("plot").onpointermove = (event) => {
      const { left, width } = byId("plot").getBoundingClientRect();
      if (event.buttons === 1)
        view.goToPosition(Math.floor(((event.clientX - left) / width) * count));
    };
    byId("plot").onclick = () => byId("code").focus({ preventScroll: true });
  }

  canvas(attributes, content) {
    const viewBox = `0 0 ${this.code.count} ${this.top}`;
    return svg("svg", { viewBox, preserveAspectRatio: "none", ...attributes }, content);
  }

  level(level) {
    return html(
      "div",
      { class: "level", style: `bottom: ${percent(level, this.top)}` },
      html("span", {}, level),
    );
  }

  curve({ name, live }) {
    const stride = Math.ceil(live.length / Plot.STEPS);
    let d = `M0 ${this.top}`;
    for (let at = 0; at < live.length; at += stride) {
      d += `V${this.top - largest(live.slice(at, at + stride))}H${Math.min(at + stride, live.length)}`;
    }
    return svg("path", { class: name, d: `${d}V${this.top}` });
  }

  /** A band for each run of blocks that lie in loops, named after the first loop that starts there. */
  loopSpans() {
    const spans = [];
    for (const { start, end, heads } of this.code.blocks.filter((block) => block.depth)) {
      if (spans.at(-1)?.end !== start) spans.push({ start });
      Object.assign(spans.at(-1), { end, heads: spans.at(-1).heads ?? heads });
    }
    return spans.map(({ start, end, heads }) =>
      html(
        "div",
        { class: "span", style: this.extent(start, end) },
        heads !== null && `loop L${heads}`,
      ),
    );
  }

  extent(start, end) {
    return `left: ${percent(start, this.code.count)}; width: ${percent(end - start, this.code.count)}`;
  }

  showWindow(first, last) {
    this.window.style.cssText = this.extent(first, last + 1);
  }

  showCursor(position) {
    this.needle.style.left = percent(position + 0.5, this.code.count);
  }

  showMatches(lines) {
    const tick = (line) => `M${this.code.positionNear(line) + 0.5} 0V${this.top}`;
    this.ticks.setAttribute("d", lines.map(tick).join(""));
  }
}
