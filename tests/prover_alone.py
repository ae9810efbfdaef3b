"""Runs the prover, with no probe beside it, over a labelled suite's wrong files.

python tests/prover_alone.py SUITE
"""

import csv
import sys
from pathlib import Path

from gyokan.check.prove import prove
from gyokan.diagnostics import InputError
from support import claims


def labelled(suite, *labels):
    with (suite / "expected.tsv").open(encoding="utf-8") as table:
        rows = csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [suite / row["file"] for row in rows if row["expected"] in labels]


def is_proved(file):
    try:
        return all(map(prove, claims(file)))
    except InputError:
        return False


if __name__ == "__main__":
    wrong = labelled(Path(sys.argv[1]), "fails")
    proved = list(filter(is_proved, wrong))
    print(*proved, f"the prover alone proves {len(proved)} of {len(wrong)} wrong files", sep="\n")
    sys.exit(bool(proved))
