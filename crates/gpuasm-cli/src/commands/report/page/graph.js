/** The control-flow graph, which follows the cursor and moves it. */
class Graph {
  constructor(view) {
    const { drawing, blocks } = view.code;
    this.frame = byId("graph");
    const notes = ["There is no code.", "It is one block, without a loop."];
    const note = notes[blocks.length] ?? "It is too large to draw here; `gpuasm cfg` draws it.";
    // The drawing is gpuasm's own markup, in which the input's text is escaped.
    const parsed = () => new DOMParser().parseFromString(drawing, "image/svg+xml").documentElement;
    replace(
      this.frame,
      drawing ? parsed() : html("div", { class: "empty" }, paragraph({ prose: note })),
    );
    this.frame.scrollTo(0, 0);
    this.frame.onclick = ({ target }) => {
      const block = blocks[target.closest(".block")?.dataset.block];
      if (!block) return;
      view.goToPosition(block.start);
      byId("code").focus();
    };
  }

  showBlock(block) {
    const node = this.frame.querySelector(`[data-block="${block?.index}"]`);
    if (node === this.current) return;
    this.current?.classList.remove("current");
    this.current = node;
    if (!node) return;
    node.classList.add("current");
    // `scrollIntoView` would move the whole page where the panes are stacked.
    const [inner, outer] = [node, this.frame].map((it) => it.getBoundingClientRect());
    const offset = (start, end) =>
      inner[start] < outer[start] || inner[end] > outer[end]
        ? (inner[start] + inner[end] - outer[start] - outer[end]) / 2
        : 0;
    this.frame.scrollBy(offset("left", "right"), offset("top", "bottom"));
  }
}
