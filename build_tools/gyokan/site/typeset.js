// Runs MathJax inside a bare V8. `typesetter.py` calls `start` once, and then `typeset`.

const PACKAGES = ["ams", "boldsymbol", "cancel", "cases", "color", "configmacros", "mathtools", "textmacros", "upgreek"];
// These would define something for later formulas, or let a formula choose its own attributes.
const REFUSED = [
  "mmlToken", "label", "ref", "eqref", "refeq", "tag", "DeclareMathOperator", "definecolor", "mathtoolsset",
  "newtagform", "renewtagform", "usetagform", "DeclarePairedDelimiter", "DeclarePairedDelimiterX",
  "DeclarePairedDelimiterXPP", "DeclarePairedDelimiters", "DeclarePairedDelimitersX", "DeclarePairedDelimitersXPP",
  "newcolumntype", "MakeAboxedCommand",
];
// A count of columns in the hundreds: MathJax would set about making them all.
const MANY_COLUMNS = /\\begin\s*\{(\w*array\}\s*\{[^\\&]*\*|\w*at\*?\})\s*\{\s*\d{3}/;
const MOST_TOKENS_KEPT_WHOLE = 14;
const INVISIBLE_TIMES = "\u2062";
const UNSAFE_VALUE = /[;:<>"'\\]|url|image|var\(/i;

const documents = new Map(); // one for each table of macros
let output, adaptor, measured, TEXCLASS;

function start(sources) {
  const run = (path) => (0, eval)(sources[path.replace(/^\//, "")]);
  globalThis.MathJax = {
    loader: {
      paths: { mathjax: "/core", "mathjax-newcm": "/font" },
      load: ["adaptors/liteDOM", "input/tex-base", "output/chtml", ...PACKAGES.map((name) => `[tex]/${name}`)],
      require: run,
      versionWarnings: false,
    },
    output: { font: "mathjax-newcm", fontPath: "/font" },
    chtml: { fontURL: "fonts", displayAlign: "left", displayOverflow: "linebreak", matchFontHeight: false, linebreaks: { lineleading: 0.45 } },
    startup: { typeset: false },
  };
  run("core/startup.js");
  return MathJax.startup.promise.then(() => {
    ({ output, adaptor } = MathJax.startup);
    const { mathjax } = MathJax._.mathjax;
    mathjax.asyncIsSynchronous = true;
    mathjax.asyncLoad = (name) => run(MathJax._.components.package.Package.resolvePath(name));
    // Loading a range can change how a glyph is drawn, so what came before would matter.
    output.font.loadDynamicFilesSync();
    ({ TEXCLASS } = MathJax._.core.MmlTree.MmlNode);
    defineCommands();
    refuseUglyBreaks(output.linebreaks);
    const processMath = output.processMath.bind(output);
    output.processMath = (wrapper, parent) => {
      processMath(wrapper, parent);
      measured = wrapper.getOuterBBox();
    };
  });
}

function defineCommands() {
  const { Configuration, TokenMap, TexError } = MathJax._.input.tex;
  const refuse = (_parser, name) => {
    throw new TexError.default("Refused", "%1 is not allowed in a formula", name);
  };
  // An mrow, unlike a braced group, leaves the spacing and the line breaks as they were.
  const mark = (parser, name) => {
    const marked = parser.ParseArg(name);
    const children = marked.isInferred ? marked.childNodes : [marked];
    parser.Push(parser.create("node", "mrow", children, { class: "gy-changed" }));
  };
  new TokenMap.CommandMap("gyokan", {
    ...Object.fromEntries(REFUSED.map((name) => [name, refuse])),
    gyokanChanged: mark,
  });
  for (const [name, parser] of [["gyokan", "tex"], ["gyokan-text", "text"]]) {
    Configuration.Configuration.create(name, { parser, handler: { macro: ["gyokan"] }, priority: -200 });
  }
}

function vetAttributes({ data }) {
  data.root.walkTree((node) => {
    for (const [name, value] of Object.entries(node.attributes?.getAllAttributes() ?? {})) {
      if (/^data-(latex|semantic)/.test(name)) node.attributes.unset(name);
      else if (/^(href|src|id|on.*)$/.test(name) || (/color|background|font/.test(name) && UNSAFE_VALUE.test(value))) {
        throw new Error(`${value} is not allowed as ${name}`);
      }
    }
  });
}

function documentFor(macros) {
  if (!documents.has(macros)) {
    const input = new MathJax._.input.tex_ts.TeX({
      packages: ["base", ...PACKAGES, "gyokan"],
      textmacros: { packages: ["text-base", "gyokan-text"] },
      macros: { bm: ["\\boldsymbol{#1}", 1], ...JSON.parse(macros) },
      formatError: (_jax, error) => {
        throw new Error(error.message);
      },
    });
    input.postFilters.add(vetAttributes);
    input.postFilters.add(({ data }) => prepareBreaks(data.root), -100);
    documents.set(macros, MathJax._.mathjax.mathjax.document("", { InputJax: input, OutputJax: output }));
  }
  return documents.get(macros);
}

// A row breaks as a compositor would break it: before a relation or a sign, or else between
// factors, and never so as to strand a bracket. Later rows hang under the first.
function prepareBreaks(root) {
  if (root.attributes.get("display") !== "block") return;
  root.attributes.setList({ indentalign: "left", indentshift: "1.8em", indentshiftfirst: "0em" });
  root.walkTree((row) => {
    if (!row.isKind("mrow")) return;
    row.childNodes = row.childNodes.flatMap((node, index, nodes) => {
      const before = index && edgeOf(nodes[index - 1], -1);
      if (!before || !endsFactor(before) || !startsLargeFactor(edgeOf(node, 0))) return [node];
      const times = row.factory.create("mo", {}, [row.factory.create("text").setText(INVISIBLE_TIMES)]);
      if (isSurelyMultiplied(before)) times.attributes.set("linebreakmultchar", "×\u2005");
      else times.setProperty("mayBeArgument", !isOperator(edgeOf(node, 0)));
      // TeX leaves a thin space between a fraction and an operator, and MathJax leaves none.
      if (before.isKind("mfrac") && isOperator(edgeOf(node, 0))) times.attributes.setList({ lspace: "0.167em", rspace: "0" });
      times.parent = row;
      return [times, node];
    });
  });
  root.walkTree((row) => row.isKind("mrow") && keepShortBracketsWhole(row.childNodes));
}

function keepShortBracketsWhole(nodes) {
  const opened = [];
  nodes.forEach((node, index) => {
    const sign = node.isEmbellished ? node.coreMO() : node;
    if (isSign(sign, /^[([{]$/)) opened.push(index);
    if (!isSign(sign, /^[)\]}]$/) || !opened.length) return;
    const tokens = [];
    for (const inner of nodes.slice(opened.pop() + 1, index)) inner.walkTree((part) => part.isToken && tokens.push(part));
    if (tokens.length > MOST_TOKENS_KEPT_WHOLE) return;
    for (const token of tokens) if (token.isKind("mo")) token.attributes.set("linebreak", "nobreak");
  });
}

// The first or last thing in a node, looking through scripts and the mark of a change.
function edgeOf(node, end) {
  if (node.isKind("msubsup") || node.isKind("munderover")) return edgeOf(node.childNodes[0], end);
  return node.attributes.getExplicit("class") && node.childNodes.length ? edgeOf(node.childNodes.at(end), end) : node;
}

const isSign = (node, pattern) => node.isKind("mo") && pattern.test(node.getText());
const isOperator = (node) => node.texClass === TEXCLASS.OP || node.getProperty("autoOP") || isSign(node, /^[∑∏∫]$/);
const isClosing = (node) => isSign(node, /^[)\]}!]$/) || Boolean(node.getProperty("close"));
const endsFactor = (node) => isClosing(node) || !(isOperator(node) || node.isEmbellished || node.isSpacelike);
const startsLargeFactor = (node) => isOperator(node) || node.isKind("mfrac") || Boolean(node.getProperty("open"));

// A letter may be a function and a fraction a derivative, and after those × would be false.
function isSurelyMultiplied(node) {
  if (!node.isKind("mfrac")) return isClosing(node);
  return ![...node.findNodes("mi"), ...node.findNodes("mo")].some((letter) => /^[d∂δ]$/.test(letter.getText()));
}

function refuseUglyBreaks(breaker) {
  const penalty = breaker.moPenalty.bind(breaker);
  breaker.moPenalty = (mo) => {
    const usual = penalty(mo); // it counts brackets as it goes, so it sees every operator
    const { texClass } = mo.node;
    if (mo.getText() === INVISIBLE_TIMES) return usual + (mo.node.getProperty("mayBeArgument") ? 4000 : 600);
    const opensFactor = texClass === TEXCLASS.OPEN && mo.node.prevClass === TEXCLASS.CLOSE && mo.node.attributes.get("linebreakstyle") === "before";
    return opensFactor || [TEXCLASS.BIN, TEXCLASS.REL, TEXCLASS.PUNCT].includes(texClass) ? usual : Infinity;
  };
}

function glyphRules() {
  const { StyleJsonSheet } = MathJax._.util.StyleJson;
  const rules = new StyleJsonSheet(output.font.updateStyles({})).getStyleRules();
  return rules.map((rule) => rule.replace(/\s+/g, " "));
}

// `width` is in ems, or 0 for a formula within a sentence.
function typeset(tex, width, macros) {
  const document = documentFor(macros);
  const options = { display: width > 0, em: 16, ex: 8, containerWidth: (width || 1000) * 16 };
  try {
    if (MANY_COLUMNS.test(tex)) throw new Error("It has more than the limit of 99 columns");
    output.font.clearCache();
    const item = new document.options.MathItem(tex, document.inputJax[0], options.display);
    item.start.node = adaptor.body(document.document);
    item.setMetrics(options.em, options.ex, options.containerWidth, 1);
    item.compile(document);
    const spoken = MathJax.startup.visitor.visitTree(item.root, document);
    item.typeset(document);
    return {
      html: adaptor.outerHTML(item.typesetRoot).replace("<mjx-math", '<mjx-math aria-hidden="true"'),
      mathml: spoken.replace(/>\s*\n\s*</g, "><").replace(/ (xmlns|class|indent\w+|data-[\w-]+)="[^"]*"/g, ""),
      rules: glyphRules(),
      width: Math.round(measured.w * 100) / 100,
      height: Math.round((measured.h + measured.d) * 100) / 100,
    };
  } catch (error) {
    return { error: error instanceof RangeError ? "It is nested too deeply" : String(error.message) };
  }
}

// Everything but the glyphs, whose rules travel with each formula.
function stylesheet() {
  output.clearCache();
  output.factory.getKinds().forEach((kind) => output.wrapperUsage.add(kind));
  return adaptor.cssText(output.styleSheet(documentFor("{}")));
}
