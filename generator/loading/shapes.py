"""The parts that keys are defined with, and the check of a file against such a definition.

These are pydantic's core schemas. Its class layer would add a sixth to the time of a small build,
so that is imported only to write the JSON Schema.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any

from pydantic_core import (
    CoreSchema,
    ErrorDetails,
    PydanticCustomError,
    SchemaValidator,
    ValidationError,
    core_schema,
)

from generator.loading import limits
from generator.loading.files import one_of, suggestion
from generator.loading.yaml_tree import Document, Tree
from generator.model.problems import Problem, Refusal, quoted

# Pydantic puts the chosen branch of `either` into an error's path, where it is not a key.
_BRANCHES: dict[type, str] = {str: "<text>", list: "<list>", dict: "<group>"}


@dataclass(frozen=True)
class Shape:
    """What a value may be. `values` says so in the reference; `keys` are those of a group."""

    schema: CoreSchema
    values: str
    keys: Mapping[str, "Key"] = field(default_factory=dict)

    @cached_property
    def validator(self) -> SchemaValidator:
        return SchemaValidator(self.schema)


@dataclass(frozen=True)
class Key:
    """`default` is in words, for the reference. `game` names the only game that has the key."""

    shape: Shape
    meaning: str
    default: str = ""
    game: str = ""
    required: bool = False


def _error(cause: str, fix: str) -> PydanticCustomError:
    return PydanticCustomError("refusal", "", {"cause": cause, "fix": fix})


def scalar(
    read: Callable[[str], object],
    values: str,
    json: Mapping[str, object],
    *,
    longest: int = limits.VALUE_LENGTH,
    numeral: bool = False,
) -> Shape:
    """One value, which `read` converts or refuses. A `numeral` from a program stays a Decimal."""

    def check(tree: Tree) -> object:
        if isinstance(tree, Decimal) and numeral:
            return tree
        if not isinstance(tree, str | Decimal):
            wanted = values.replace("`", "")
            raise _error("One value is needed here, not a list or group.", f"Give {wanted}.")
        text = str(tree)
        if len(text) > longest:
            raise _error(f"{quoted(text)} is over {longest:,} characters long.", "Shorten it.")
        try:
            return read(text.strip())
        except Refusal as refusal:
            raise _error(refusal.cause, refusal.fix) from None

    metadata = {"pydantic_js_functions": [lambda _schema, _handler: dict(json)]}
    return Shape(core_schema.no_info_plain_validator_function(check, metadata=metadata), values)


def group(keys: Mapping[str, Key], values: str = "the keys below") -> Shape:
    fields = {
        name: core_schema.typed_dict_field(
            key.shape.schema,
            required=key.required,
            metadata={"pydantic_js_updates": {"description": key.meaning}},
        )
        for name, key in keys.items()
    }
    return Shape(core_schema.typed_dict_schema(fields, extra_behavior="forbid"), values, keys)


def list_of(item: Shape, most: int, split: Callable[[str], list[str]] | None = None) -> Shape:
    """`split` lets the list be typed as one line of text."""

    def as_list(tree: Tree) -> object:
        items = split(tree) if split and isinstance(tree, str) else tree
        if isinstance(items, list) and len(items) > most:
            cause = f"This list has {len(items):,} items, and the limit is {most}."
            raise _error(cause, f"Keep at most {most}.")
        return items

    def or_text(schema: CoreSchema, handler: Callable[[CoreSchema], object]) -> object:
        return {"anyOf": [handler(schema), {"type": "string"}]}

    schema = core_schema.no_info_before_validator_function(
        as_list,
        core_schema.list_schema(item.schema, max_length=most),
        metadata={"pydantic_js_functions": [or_text] if split else []},
    )
    return Shape(schema, f"a list of {item.values}", item.keys)


def either(
    values: str, text: Shape, items: Shape | None = None, keys: Shape | None = None
) -> Shape:
    """A value that may be typed as text, as a list or as a group of keys."""
    given = zip(_BRANCHES.values(), (text, items, keys), strict=True)
    shapes = {branch: shape for branch, shape in given if shape}

    def branch_of(tree: Tree) -> str:
        branch = _BRANCHES.get(type(tree), "")
        return branch if branch in shapes else _BRANCHES[str]

    schemas = {branch: shape.schema for branch, shape in shapes.items()}
    inner = {name: key for shape in shapes.values() for name, key in shape.keys.items()}
    return Shape(core_schema.tagged_union_schema(schemas, branch_of), values, inner)


def dotted_keys(shape: Shape, prefix: str = "") -> dict[str, Key]:
    found: dict[str, Key] = {}
    for name, key in shape.keys.items():
        found |= {prefix + name: key, **dotted_keys(key.shape, f"{prefix}{name}.")}
    return found


def check(document: Document, shape: Shape) -> tuple[dict[str, Any], list[Problem]]:
    """The settings that are right, converted, and a problem for each of the others."""
    try:
        return shape.validator.validate_python(document.tree), list(document.problems)
    except ValidationError as failure:
        errors = failure.errors(include_url=False, include_input=False)
    problems = [_problem(error, document, shape) for error in errors[: limits.PROBLEMS + 1]]
    wrong = {error["loc"][0] for error in errors}
    right = {name: tree for name, tree in document.tree.items() if name not in wrong}
    return shape.validator.validate_python(right), document.problems + problems


def _problem(error: ErrorDetails, document: Document, root: Shape) -> Problem:
    path = [part for part in error["loc"] if part not in _BRANCHES.values()]
    location = document.locate(".".join(map(str, path)))
    names = [part for part in path if isinstance(part, str)]
    name, known = names[-1], dotted_keys(root)
    if error["type"] == "refusal":
        return Problem(location, error["ctx"]["cause"], error["ctx"]["fix"])
    if error["type"] == "extra_forbidden":
        return Problem(location, *_unknown_key(name, ".".join(names[:-1]), root))
    shape = known[".".join(names)].shape
    if error["type"] == "missing":
        return Problem(location, f"'{name}' is missing here.", f"Add '{name}:' and its value.")
    if error["type"] == "list_type":
        return Problem(location, f"'{name}' must be a list.", f"Write it as '{name}: [a, b]'.")
    fix = f"Under '{name}:', indent lines of the form 'key: value' for {one_of(shape.keys)}."
    return Problem(location, f"'{name}' must be a group of settings.", fix)


def _unknown_key(name: str, parent: str, root: Shape) -> tuple[str, str]:
    known = dotted_keys(root)
    allowed = list(known[parent].shape.keys if parent in known else root.keys)
    cause = f"There is no setting {quoted(name)}" + (f" under '{parent}'." if parent else ".")
    homes = [key.rpartition(".")[0] for key in known if key.rpartition(".")[2] == name]
    if homes and parent not in homes:
        home = min(homes, key=len)
        return cause, f"Indent it under '{home}:'." if home else "Start it at the left margin."
    return cause, suggestion(name, allowed).strip() or f"Use {one_of(allowed)}, or remove it."
