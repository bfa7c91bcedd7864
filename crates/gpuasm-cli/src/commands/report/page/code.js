/** A function's data, joined by line. A line's index counts from the function's first line. */
class Code {
  /** How many parts a function has in each section of a bundle. */
  static SECTIONS = [2, 1, 3];

  /** The function at the place `at` in a bundle with these parts. */
  static in(parts, at, words) {
    const count = parts.length / Code.SECTIONS.reduce((sum, size) => sum + size);
    const own = (size) => parts.splice(0, size * count).slice(size * at, size * (at + 1));
    return new Code(Code.SECTIONS.flatMap(own), words);
  }

  constructor([text, runs, summary, head, numbers, drawing], words) {
    const [facts, mix, opcodes, parameters] = JSON.parse(utf8(summary));
    const [first_line, count, series, labels, sources, diagnostics] = JSON.parse(utf8(head));
    Object.assign(this, { first_line, count, series, labels, facts, mix, opcodes, parameters });
    Object.assign(this, { files: [], places: [], calls: [], origins: [] });
    this.diagnostics = diagnostics ?? { shown: [], total: 0 };
    this.drawing = utf8(drawing);
    this.words = words;
    const paints = paintOf(text, runs).split("\n");
    this.lines = utf8(text)
      .split(/\r?\n/)
      .map((text, index) => ({ index, text, paint: paints[index] }));
    const next = numberReader(numbers);
    this.readNumbers(next);
    if (sources) this.readOrigins(sources, next);
    for (const series of this.pressure) series.peak = largest(series.live);
    for (const it of this.diagnostics.shown.filter((it) => !it.is_included)) {
      this.lineNumbered(it.line).diagnostic ??= it;
    }
  }

  /** In the order that `function.rs` writes them. */
  readNumbers(next) {
    const forEachInstruction = (read) => Array.from({ length: this.count }, read);
    let [first, end] = [0, 0];
    this.lineOf = forEachInstruction((_, position) => {
      first += next();
      // A line has the position of the first instruction on it.
      for (const line of this.lines.slice(first, first + next())) line.position ??= position;
      return this.lines[first];
    });
    this.pressure = this.series.map((name) => ({ name, live: forEachInstruction(next) }));
    this.blocks = this.labels.map((label, index) => {
      const [start, size, depth, heads] = [end, next(), next(), optional(next())];
      end += size;
      return { index, label, start, end, depth, heads };
    });
  }

  /** In the order that `origins.rs` writes them. */
  readOrigins([files, quotes], next) {
    const [places, calls] = [next(), next()];
    const place = (_, at) => ({ file: next(), line: next() >>> 0, text: quotes[at] });
    const chain = () => ({ place: this.places[optional(next())], call: optional(next()) });
    this.files = files;
    this.places = Array.from({ length: places }, place);
    this.calls = Array.from({ length: calls }, chain);
    this.origins = Array.from({ length: this.count }, chain);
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
    const MAX_DEPTH = 256;
    const places = [];
    let chain = this.origins[position];
    for (; chain?.place && places.length <= MAX_DEPTH; chain = this.calls[chain.call])
      places.push(chain.place);
    return places;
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

  /** The explanation of the instruction on a line, or else of its directive. */
  explain(line) {
    const explained = this.runs(line).filter((run) => run.word);
    return this.words.get((explained.find((run) => run.kind === "opcode") ?? explained[0])?.word);
  }
}

/** The paragraphs of each word, as `glossary.rs` writes them. */
function readGlossary(bytes) {
  const read = (text) => ({ [text[0] === "p" ? "prose" : "code"]: text.slice(1) });
  const [, ...entries] = utf8(bytes)
    .split("\x1e")
    .map((entry) => entry.split("\x1f"));
  return new Map(entries.map(([word, ...paragraphs]) => [word, paragraphs.map(read)]));
}

/** The text with a letter for each UTF-16 unit, from `a` in the order of the classes. */
function paintOf(text, runs) {
  const [NEWLINE, SPACE, FIRST_LETTER] = ["\n", " ", "a"].map((it) => it.charCodeAt(0));
  const unitsOf = (byte) => (byte >= 0xf0 ? 2 : byte >> 6 === 2 ? 0 : 1);
  const paint = new Uint8Array(text.length);
  let [from, to] = [0, 0];
  for (const run of runs) {
    for (let end = from + (run & 15) + 1, isGap = true; from < end; from++) {
      isGap &&= text[from] <= SPACE;
      const colour = isGap ? report.classes.length : run >> 4;
      const letter = text[from] === NEWLINE ? NEWLINE : FIRST_LETTER + colour;
      for (let units = unitsOf(text[from]); units > 0; units--) paint[to++] = letter;
    }
  }
  return utf8(paint.subarray(0, to));
}

const optional = (number) => (number ? number - 1 : null);
const placeName = ({ file, line }, code) => `${baseName(code.files[file] ?? "?")}:${line}`;
