"""The reports for a script and for GitHub Actions."""

import json
from typing import Any

from gyokan.check.results import Results
from gyokan.check.synopsis import Posed
from gyokan.check.verdict import Outcome
from gyokan.diagnostics import Diagnostic, Location
from gyokan.report.notice import Notice

_MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})


def as_json(results: Results) -> str:
    report = {
        "steps": [_step(step, outcome) for step, outcome in results.steps],
        "errors": [_error(diagnostic) for diagnostic in results.diagnostics],
    }
    return json.dumps(report)


def as_annotation(notice: Notice) -> str:
    """A workflow command, which GitHub shows on that line of a pull request."""
    diagnostic = notice.diagnostic
    location = diagnostic.location
    properties = {
        "file": location.file.as_posix(),
        "line": location.line,
        "col": location.column,
        "endColumn": location.column + max(location.length - 1, 0),
        "title": f"gyokan: {diagnostic.code}",
    }
    head = ",".join(f"{k}={str(v).translate(_PROPERTY_ESCAPES)}" for k, v in properties.items())
    message = "\n".join(filter(None, (diagnostic.message, *notice.notes, diagnostic.help)))
    return f"::error {head}::{message.translate(_MESSAGE_ESCAPES)}"


def _place(location: Location) -> dict[str, Any]:
    return {"file": str(location.file), "line": location.line, "column": location.column}


def _step(step: Posed, outcome: Outcome) -> dict[str, Any]:
    entry = _place(step.location) | {"kind": step.kind, "verdict": outcome.verdict.value}
    if found := outcome.counterexample:
        entry |= {"counterexample": dict(found.point), "left": found.left, "right": found.right}
        if found.other_point:
            entry["other_point"] = dict(found.other_point)
    details = {
        "methods": outcome.methods,
        "points": outcome.points,
        "message": outcome.message,
        "help": outcome.help,
    }
    return entry | {key: value for key, value in details.items() if value}


def _error(diagnostic: Diagnostic) -> dict[str, Any]:
    details = {"code": diagnostic.code, "message": diagnostic.message, "help": diagnostic.help}
    return _place(diagnostic.location) | details
