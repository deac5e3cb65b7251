"""Reads packs from YAML, and refuses a bad one with its file and line."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from types import MappingProxyType
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from clausegraph.domain.base import canonical, sha256
from clausegraph.errors import BadInput
from clausegraph.rules.packs.phrases import parse_pattern
from clausegraph.rules.packs.schema import Pack

BUILT_IN = Path(__file__).parents[2] / "packs"
COMMON_CONCEPTS = Path(__file__).with_name("concepts.yaml")
WEIGHTS = "weights.npz"
MAX_BYTES = 2_000_000

Place = tuple[str | int, ...]


@cache
def load_packs(folder: Path | None = None) -> Mapping[str, Pack]:
    """The built-in packs, and those in a user's folder."""
    packs = dict(load_packs(None)) if folder else {}
    for path in _pack_paths(folder or BUILT_IN):
        source = _Source(path)
        pack = source.pack()
        if pack.name in packs:
            raise source.refusal(("name",), f"there is already a pack named {pack.name}; choose another name")
        for key, fact in pack.facts.items():
            for other in packs.values():
                if key in other.facts and (fact.kind, fact.choices) != (
                    other.facts[key].kind,
                    other.facts[key].choices,
                ):
                    raise source.refusal(("facts", key), f"{other.name} gives this fact other answers; rename it")
        packs[pack.name] = pack
    return MappingProxyType(packs)


def packs_named(names: Iterable[str], packs: Mapping[str, Pack]) -> list[Pack]:
    asked = dict.fromkeys(name.strip().lower() for name in names)
    if unknown := [name for name in asked if name not in packs]:
        raise BadInput(f"There is no pack named '{unknown[0]}'. Use one of: {', '.join(sorted(packs))}.", "pack")
    return [packs[name] for name in asked]


def _pack_paths(folder: Path) -> list[Path]:
    """A pack is a YAML file, or a folder of them."""
    if not folder.is_dir():
        raise BadInput(f"The packs folder {folder} does not exist. Create it, or unset CLAUSEGRAPH_PACKS.")
    return [path for path in sorted(folder.glob("[!.]*")) if _yaml_files(path)]


def _yaml_files(path: Path) -> list[Path]:
    files = sorted(path.glob("[!.]*")) if path.is_dir() else [path]
    return [file for file in files if file.suffix.lower() in (".yaml", ".yml")]


def _compose(file: Path) -> yaml.Node | None:
    try:
        if file.stat().st_size > MAX_BYTES:
            raise BadInput(f"{file}:1: a pack file may hold at most {MAX_BYTES:,} bytes. Split it.")
        node: yaml.Node | None = yaml.compose(file.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except OSError as error:
        raise BadInput(f"{file}: cannot be read ({error.strerror}).") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BadInput(f"{file}:{line}: not valid YAML: {error.problem}. Check the indents and quotes.") from None
    except yaml.YAMLError:
        raise BadInput(f"{file}:1: not plain text. Save it as UTF-8.") from None
    return node


@cache
def _common_concepts() -> dict[str, Any]:
    concepts: dict[str, Any] = _Source(COMMON_CONCEPTS).data["concepts"]
    return concepts


class _Source:
    """One pack's files, merged by top-level key, with the line that each value came from.

    Every scalar stays text: YAML's own guesses would turn section 164.410 into 164.41 and the answer `no` into False.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.data: dict[str, Any] = {}
        self._lines: dict[Place, tuple[Path, int]] = {}
        for file in _yaml_files(path):
            self._lines.setdefault((), (file, 1))
            node = _compose(file)
            if not isinstance(node, yaml.MappingNode):
                raise BadInput(f"{file}:1: a pack file must be a set of keys, such as `name:` and `terms:`.")
            self._convert(node, (), file, self.data, set())

    def _convert(self, node: yaml.Node, place: Place, file: Path, into: Any, seen: set[int]) -> Any:
        if isinstance(node, yaml.ScalarNode):
            return node.value
        if id(node) in seen:
            raise self.refusal(place, "YAML aliases are not supported; use a concept, or repeat the text")
        seen.add(id(node))
        if isinstance(node, yaml.SequenceNode):
            items = into if isinstance(into, list) else []
            for child in node.value:
                inner = (*place, len(items))
                self._lines[inner] = file, child.start_mark.line + 1
                items.append(self._convert(child, inner, file, None, seen))
            return items
        mapping = into if isinstance(into, dict) else {}
        for key, child in node.value:
            inner = (*place, str(key.value))
            earlier, first = mapping.get(inner[-1]), self._lines.get(inner)
            self._lines[inner] = file, key.start_mark.line + 1
            mergeable = list if isinstance(child, yaml.SequenceNode) else dict if child.id == "mapping" else ()
            if first and (place or first[0] == file or not isinstance(earlier, mergeable)):
                raise self.refusal(inner, f"given twice; it is also at {first[0].name}:{first[1]}")
            mapping[inner[-1]] = self._convert(child, inner, file, earlier, seen)
        return mapping

    def pack(self) -> Pack:
        data = dict(self.data)
        for key in {"version", "path"} & data.keys():
            raise self.refusal((key,), "Clausegraph sets this itself; remove it")
        if isinstance(data.setdefault("concepts", {}), dict):
            data["concepts"] = _common_concepts() | data["concepts"]
        learned = (self.path / WEIGHTS).read_bytes() if (self.path / WEIGHTS).is_file() else b""
        data |= {"version": sha256(canonical([data, learned.hex()] if learned else data))[:12], "path": str(self.path)}
        try:
            pack = Pack.model_validate(data, context=data)
        except ValidationError as error:
            # A misspelt key also shows as a missing one; the misspelling is the news.
            first = min(error.errors(), key=lambda details: details["type"] != "extra_forbidden")
            raise self.refusal(first["loc"], _explain(first, error.errors())) from None
        for place, problem in _inconsistencies(pack):
            raise self.refusal(place, problem)
        return pack

    def refusal(self, place: Sequence[str | int], problem: str) -> BadInput:
        known: Place = ()
        for step in place:  # pydantic's path has steps that the file lacks, as for one item without brackets
            if (*known, step) in self._lines:
                known = (*known, step)
        file, line = self._lines[known]
        key = next((step for step in reversed(place) if isinstance(step, str) and step != "[key]"), "pack")
        return BadInput(f"{file}:{line}: {key}: {problem.rstrip('.')}.")


def _explain(error: ErrorDetails, errors: list[ErrorDetails]) -> str:
    if error["type"] == "extra_forbidden":
        absent = [str(other["loc"][-1]) for other in errors if other["type"] == "missing"]
        meant = get_close_matches(str(error["loc"][-1]), absent, 1)
        return f"unknown key; did you mean `{meant[0]}`" if meant else "unknown key; docs/packs.md lists the keys"
    return {
        "missing": "this key is required",
        "string_pattern_mismatch": "use lower-case letters, digits, - and _",
        "tuple_type": "expected a list",
        "dict_type": "expected keys with values",
        "model_type": "expected keys with values",
        "string_type": "expected text; put it in quotes if it holds a colon",
        "too_short": "give at least one",
    }.get(error["type"], error["msg"].removeprefix("Value error, "))


def _inconsistencies(pack: Pack) -> Iterator[tuple[Place, str]]:
    uses = {
        name: {c for one in phrases for c in parse_pattern(one).concepts} for name, phrases in pack.concepts.items()
    }
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        yield ("concepts", error.args[1][0]), f"defined in terms of itself ({' > '.join(error.args[1])})"
    ids: set[str] = set()
    for number, term in enumerate(pack.terms):
        if term.id in ids:
            yield ("terms", number, "id"), f"there is already a term named {term.id}"
        ids.add(term.id)
        if (term.undone_like or any(each.like for each in term.elements)) and not Path(pack.path, WEIGHTS).is_file():
            yield ("terms", number), f"`like` and `undone_like` need a {WEIGHTS} in the pack's folder; remove them"
        for index, condition in enumerate(term.when):
            fact, place = pack.facts[condition.fact], ("terms", number, "when", index)
            if condition.over and fact.kind != "dollars":
                yield (*place, "over"), f"{condition.fact} is not an amount in dollars"
            if not condition.over and condition.equals not in fact.answers:
                yield (*place, "is"), f"'{condition.equals}' is not an answer to {condition.fact}"
