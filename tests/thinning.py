"""Takes the untagged middle lines out of a chain, for `fill` to put back."""

from gyokan.check.chains import written
from gyokan.notation.printer import RELATION_TEX
from gyokan.spec import writing


def stretches(chain):
    """Each run of middle lines with no tag or label, and then the line that ends it."""
    found, run = [], []
    for line in chain.lines[1:]:
        run.append(line)
        if line.equation or line is chain.lines[-1]:
            found += [run] if len(run) > 1 else []
            run = []
    return found


def _jump(chain, run):
    """The last line of the run, as a step from the line before the run."""
    last = run[-1]
    link = last.formula.links[-1]
    links = [(line, link) for line in run for link in line.formula.links]
    signs = [link.relation for _, link in links if link.relation not in ("=", "iff")]
    text = written(last.formula, link.tree) + (r" + \text{const}" if link.plus_constant else "")
    arrows = [(line, link) for line, link in links if link.relation in ("iff", "implies")]
    if arrows and link.relation == "=":
        line, arrow = arrows[-1]
        left = written(line.formula, arrow.tree.left)
        text = f"{left} {RELATION_TEX[arrow.tree.operator]} {text}"
    # The shortest is the strict one: `<` after `<=` is `<`.
    sign = min(signs, key=len) if signs else "iff" if arrows else "="
    return f"{RELATION_TEX[sign]} {text}"


def _entries(chain, run):
    sources = [line.source for line in run]
    entries = [f"math: {writing.scalar(_jump(chain, run))}"]
    if cited := list(dict.fromkeys(name.value for source in sources for name in source.by)):
        entries.append(f"by: {writing.names(cited)}")
    given = [source.with_ for source in sources if source.with_]
    if len(given) == len(cited) == 1:
        pairs = (f"  {writing.scalar(a.value)}: {writing.scalar(b.value)}" for a, b in given[0])
        entries += ["with:", *pairs]
    if free_of := next((line.free_of for line in reversed(run) if line.free_of), None):
        entries.append(f"in: {writing.scalar(free_of)}")
    for name in ("tag", "label"):
        if value := getattr(sources[-1], name):
            entries.append(f"{name}: {writing.scalar(value.value)}")
    return entries


def thinned(text, chain):
    """The page's text without those lines, and the line at which each jump now stands.

    Their citations move to the next line that is kept.
    """
    rows, result, jumps, done = text.splitlines(), [], [], 0
    for run in stretches(chain):
        start, end = run[0].source.location.line - 1, run[-1].source.location.line
        indent = len(rows[start]) - len(rows[start].lstrip())
        while end < len(rows) and not rows[end][: indent + 1].strip():
            end += 1
        result += rows[done:start]
        jumps.append(len(result) + 1)
        first, *others = _entries(chain, run)
        result += [" " * indent + row for row in (f"- {first}", *(f"  {e}" for e in others))]
        done = end
    return "\n".join([*result, *rows[done:], ""]), jumps


def page_with(lets, *lines):
    """A page in block style, as people write it. A `let` item that starts `define:` defines."""
    conditions = [f"  - {writing.scalar(item)}" for item in lets if not item.startswith("define:")]
    definitions = [f"  - {item}" for item in lets if item.startswith("define:")]
    items = [f"      - {line}" for line in lines]
    rows = ["title: t", "let:", *conditions, "body:", *definitions, "  - derive:", *items]
    return "\n".join([*rows, ""])
