"""JSON Schemas for editors, generated from the records that the loader fills."""

from typing import Any

from gyokan.spec.keys import BLOCKS, Slot, slots_of
from gyokan.spec.records import Block, Condition, Line
from gyokan.spec.text import Text

Schema = dict[str, Any]

# An editor's YAML parser types its scalars. The loader reads all of them as text.
_SCALAR: Schema = {"type": ["string", "number", "boolean"]}


def json_schema(root: type) -> Schema:
    """Of a `Page` or a `Book`."""
    schema = {"$schema": "http://json-schema.org/draft-07/schema#", **_record(root)}
    if any(slot.of is Block for slot in slots_of(root).values()):
        schema["definitions"] = {
            kind.__name__: _record(kind) for kind in (Condition, Line, *BLOCKS)
        }
    return schema


def _record(kind: type) -> Schema:
    slots = slots_of(kind)
    schema: Schema = {
        "title": kind.__name__,
        "type": "object",
        "properties": {
            name: {"description": slot.key.description, **_value(slot)}
            for name, slot in slots.items()
        },
        "required": [name for name, slot in slots.items() if slot.required],
        "additionalProperties": False,
    }
    if kind is Line:
        schema["anyOf"] = [{"required": ["math"]}, {"required": ["apply"]}]
    return schema


def _value(slot: Slot) -> Schema:
    match slot.form:
        case "choice":
            return {"enum": list(slot.of)}
        case "mapping":
            return {"type": "object", "additionalProperties": _SCALAR}
        case "list" | "text" if slot.form == "list" or slot.key.holds == "series":
            item = _item(slot.of or Text)
            return {"anyOf": [{"type": "array", "items": item}, item]}
    return _SCALAR


def _item(kind: Any) -> Schema:
    if kind is Text:
        return _SCALAR
    if kind is Block:
        return {"anyOf": [_reference(block) for block in BLOCKS]}
    return {"anyOf": [_SCALAR, _reference(kind)]}


def _reference(kind: type) -> Schema:
    return {"$ref": f"#/definitions/{kind.__name__}"}
