/** A function's data, joined by line. A line's index counts from the function's first line. */
class Code {
  constructor(data, words) {
    Object.assign(this, data);
    this.words = new Map(Object.entries(words));
    const paints = data.paint.split("\n");
    this.lines = data.text
      .split(/\r?\n/)
      .map((text, index) => ({ index, text, paint: paints[index] }));
    this.count = data.starts.length;
    this.placeInstructions();
    for (const [index, block] of this.blocks.entries()) block.index = index;
    for (const series of this.pressure) series.peak = largest(series.live);
    for (const it of this.diagnostics.shown.filter((it) => !it.is_included)) {
      this.lineNumbered(it.line).diagnostic ??= it;
    }
  }

  /** Gives each line the position of the first instruction on it. */
  placeInstructions() {
    let start = 0;
    this.lineOf = this.starts.map((step, position) => {
      start += step;
      for (const line of this.lines.slice(start, start + this.heights[position]))
        line.position ??= position;
      return this.lines[start];
    });
  }

  lineNumbered(number) {
    return this.lines[clamp(number - this.first_line, 0, this.lines.length - 1)];
  }

  /** The position of the instruction on `line`, or else of the next one. */
  positionNear(line) {
    const next = () => partitionPoint(this.lineOf, (it) => it.index < line.index);
    return line.position ?? Math.min(next(), this.count - 1);
  }

  blockAt(position) {
    return this.blocks[partitionPoint(this.blocks, (block) => block.end <= position)];
  }

  /** The source line of an instruction, and then those of the calls that it was inlined through. */
  originsAt(position) {
    return (this.chains[this.origins[position]] ?? []).map((place) => this.places[place]);
  }

  /** The innermost of an instruction's source lines whose text is known. */
  quoteAt(position) {
    return this.originsAt(position).find((place) => place.text);
  }

  /** The runs of one colour in a line. Those of a word that has an explanation name that word. */
  runs({ text, paint }) {
    const MAX_CHARACTERS = 4000;
    const runs = [];
    for (const { 0: letters, index } of paint.slice(0, MAX_CHARACTERS).matchAll(/(.)\1*/g)) {
      const kind = report.classes[letters.charCodeAt(0) - "a".charCodeAt(0)];
      runs.push({ kind, text: text.slice(index, index + letters.length) });
    }
    const continues = (run) => run?.kind === "modifier" || run?.kind === "type";
    for (let start = 0, end = 1; start < runs.length; start = end++) {
      if (!runs[start].kind || runs[start].kind === "punctuation") continue;
      while (continues(runs[end])) end++;
      const parts = runs.slice(start, end);
      const word = parts.map((run) => run.text).join("");
      if (this.words.has(word)) for (const run of parts) run.word = word;
    }
    return text.length > MAX_CHARACTERS ? [...runs, { text: "…" }] : runs;
  }

  /** The explanation of the instruction or directive on a line. */
  explain(line) {
    return this.words.get(this.runs(line).find((run) => run.word)?.word);
  }
}

const placeName = ({ file, line }, code) => `${baseName(code.files[file] ?? "?")}:${line}`;
