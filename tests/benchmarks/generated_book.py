"""A book of any size in which no two lines are alike."""

import json
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent))  # for the tests' helpers

from sites import write_site

PAGES_A_CHAPTER = 50
FIRST_SEED = 2


def chains(n):
    """Fifteen lines in the manner of the real book, in three chains."""
    total = r"\sum_{k=1}^{M}"
    return [
        [
            rf"\mu^{{{n} x}} (1-\mu)^{{1-x}}",
            rf"= \exp\left\{{\ln\left[\mu^{{{n} x}} (1-\mu)^{{1-x}}\right]\right\}}",
            rf"= \exp\left\{{\ln\left(\mu^{{{n} x}}\right) + \ln\left((1-\mu)^{{1-x}}\right)\right\}}",
            rf"= \exp\left\{{{n} x \ln\mu + (1-x)\ln(1-\mu)\right\}}",
            rf"= \exp\left\{{x({n} \ln\mu - \ln(1-\mu)) + \ln(1-\mu)\right\}}",
            rf"= (1-\mu) \exp\left\{{x \ln\frac{{\mu^{{{n}}}}}{{1-\mu}}\right\}}",
        ],
        [
            rf"\frac{{1}}{{2s}} {total} (y_k - {n} x)^2",
            rf"= \frac{{1}}{{2s}} {total} \left(y_k^2 - {2 * n} x y_k + {n * n} x^2\right)",
            rf"= \frac{{1}}{{2s}} \left({total} y_k^2 - {2 * n} x {total} y_k + {n * n} M x^2\right)",
            rf"= \frac{{1}}{{2s}} {total} y_k^2 - \frac{{{n} x}}{{s}} {total} y_k + \frac{{{n * n} M x^2}}{{2s}}",
        ],
        [
            rf"1 - \frac{{\exp({n} x)}}{{1+\exp({n} x)}}",
            rf"= \frac{{1+\exp({n} x)-\exp({n} x)}}{{1+\exp({n} x)}}",
            rf"= \frac{{1}}{{1+\exp({n} x)}}",
            rf"= \frac{{1}}{{1+\exp({n} x)}} \frac{{\exp(-{n} x)}}{{\exp(-{n} x)}}",
            rf"= \frac{{\exp(-{n} x)}}{{1+\exp(-{n} x)}}",
        ],
    ]


def number(index):
    chapter, serial = divmod(index, PAGES_A_CHAPTER)
    return f"{chapter + 1}.{serial + 1}"


def page_text(seeds, index=None):
    """With an `index` it has a place in the book, a tag, and a step that cites an earlier page."""
    body = []
    for seed in seeds:
        for first, *steps in chains(seed):
            lines = [{"math": step, "why": f"{seed} 番の式を整理する。"} for step in steps]
            body += [{"text": f"第 {seed} の計算に移る。"}, {"derive": [first, *lines]}]
    let = [
        "x \\in \\mathbb{R}",
        "0 < \\mu < 1",
        "s > 0",
        "M \\in \\mathbb{N}",
        "y_k \\in \\mathbb{R} \\quad (k = 1, \\dots, M)",
    ]
    page = {"title": f"ページ {seeds[0]}", "let": let, "body": body}
    if index is not None:
        chapter, serial = divmod(index, PAGES_A_CHAPTER)
        page["section"] = f"{chapter + 1}.{serial // 10 + 1}"
        lines[-1]["tag"] = number(index)
        if serial:
            used = index - serial + (serial - 1) // 3
            first, *_, last = chains(used + FIRST_SEED)[-1]
            step = {"math": f"{last} + {index}", "by": number(used)}
            page["uses"] = [number(used)]
            body.append({"derive": [f"{first} + {index}", step]})
    return json.dumps(page, ensure_ascii=False, indent=1)


def write_book(folder, pages):
    """Thirteen steps a page. Each page rests on the first of its chapter, at up to four removes."""
    texts = {f"{index}.yaml": page_text([index + FIRST_SEED], index) for index in range(pages)}
    return write_site(folder, texts, "title: 本\n")
