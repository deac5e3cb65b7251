"""Reads packs from YAML, and refuses a bad one with its file and line."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, Self, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from clausegraph.domain.base import canonical, sha256
from clausegraph.errors import BadInput
from clausegraph.language.phrases import PhraseError
from clausegraph.rules.packs.grammar import Grammar
from clausegraph.rules.packs.schema import Norm, Pack, Shared

BUILT_IN = Path(__file__).parents[2] / "packs"
SHARED = Path(__file__).parents[2] / "language" / "phrases.yaml"
_FORMER_KEYS = ("terms", "limits", "duties", "forbidden", "permitted", "concepts", "subject", "hints")  # of 0.1.0
MAX_BYTES = 2_000_000

M = TypeVar("M", bound=BaseModel)
Place = tuple[str | int, ...]


@cache
def load_packs(folder: Path | None = None) -> Mapping[str, Pack]:
    """The built-in packs, and those in a user's folder."""
    packs = dict(load_packs(None)) if folder else {}
    for path in _pack_paths(folder or BUILT_IN):
        source = Source.of(path)
        pack = source.pack()
        if pack.name in packs:
            raise source.refusal(("name",), f"there is already a pack named {pack.name}; choose another name")
        for key, fact in pack.facts.items():
            for other in packs.values():
                theirs = other.facts.get(key, fact)
                if (fact.kind, fact.choices) != (theirs.kind, theirs.choices):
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


def _content(file: Path) -> bytes:
    try:
        if file.stat().st_size > MAX_BYTES:
            raise BadInput(f"{file}:1: a pack file may hold at most {MAX_BYTES:,} bytes. Split it.")
        return file.read_bytes()
    except OSError as error:
        raise BadInput(f"{file}: cannot be read ({error.strerror}).") from None


def _compose(file: Path, content: bytes, loader: type) -> yaml.Node | None:
    try:
        node: yaml.Node | None = yaml.compose(content, loader)
    except RecursionError:
        raise BadInput(f"{file}:1: it is nested too deeply. Check the indents and brackets.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BadInput(f"{file}:{line}: not valid YAML: {error.problem}. Check the indents and quotes.") from None
    except yaml.YAMLError:
        raise BadInput(f"{file}:1: not plain text. Save it as UTF-8.") from None
    return node


_grammars: dict[str, Grammar] = {}


def grammar_of(pack: Pack) -> Grammar:
    """Made once for each version of a pack, since its phrasebook grows quicker with use."""
    if pack.version not in _grammars or _grammars[pack.version].pack is not pack:  # its norms are known by identity
        _grammars[pack.version] = Grammar(pack, shared_vocabulary())
    return _grammars[pack.version]


@cache
def shared_vocabulary() -> Shared:
    return Shared.model_validate(Source.of(SHARED).data, context={"parties": ["<bound>", "<other>"]})


class Source:
    """One pack's files, merged by top-level key, with the line that each value came from.

    Every scalar stays text: YAML's own guesses would turn section 164.410 into 164.41 and the answer `no` into False.
    """

    def __init__(self, path: Path, files: Mapping[Path, bytes], kind: str, loader: type) -> None:
        self.path, self._kind = path, kind
        self.data: dict[str, Any] = {}
        self._lines: dict[Place, tuple[Path, int]] = {}
        for file, content in files.items():
            self._lines.setdefault((), (file, 1))
            node = _compose(file, content, loader)
            if not isinstance(node, yaml.MappingNode):
                raise BadInput(f"{file}:1: a {kind} file must be a set of keys, such as `name:`.")
            self._convert(node, (), file, self.data, set())

    @classmethod
    def of(cls, path: Path) -> Self:
        files = {file: _content(file) for file in _yaml_files(path)}
        return cls(path, files, "pack", getattr(yaml, "CBaseLoader", yaml.BaseLoader))

    @classmethod
    def given(cls, name: str, content: bytes, kind: str) -> Self:
        """For a file that anyone may send: the quicker parser has no limit on nesting, and overflows its stack."""
        return cls(Path(name), {Path(name): content}, kind, yaml.BaseLoader)

    def _convert(self, node: yaml.Node, place: Place, file: Path, into: Any, seen: set[int]) -> Any:
        if isinstance(node, yaml.ScalarNode):
            return node.value
        if id(node) in seen:
            raise self.refusal(place, "YAML aliases are not supported; name a phrase, or repeat the text")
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
        for key in (key for key in _FORMER_KEYS if key in data):
            raise self.refusal((key,), 'this is the pack language of 0.1.0; see "Upgrading packs" in CHANGELOG.md')
        data |= {"version": sha256(canonical(data))[:12], "path": str(self.path)}
        pack = self.validated(Pack, data)
        for place, problem in _inconsistencies(pack):
            raise self.refusal(place, problem)
        return pack

    def validated(self, model: type[M], data: dict[str, Any]) -> M:
        try:
            return model.model_validate(data, context=data)
        except ValidationError as error:
            # A misspelt key also shows as a missing one; the misspelling is the news.
            first = min(error.errors(), key=lambda details: details["type"] != "extra_forbidden")
            raise self.refusal(first["loc"], _explain(first, error.errors(), self._kind)) from None

    def refusal(self, place: Sequence[str | int], problem: str) -> BadInput:
        known: Place = ()
        for step in place:  # pydantic's path has steps that the file lacks, as for one item without brackets
            if (*known, step) in self._lines:
                known = (*known, step)
        file, line = self._lines[known]
        key = next((step for step in reversed(place) if isinstance(step, str) and step != "[key]"), self._kind)
        return BadInput(f"{file}:{line}: {key}: {problem.rstrip('.')}.")


def _explain(error: ErrorDetails, errors: list[ErrorDetails], kind: str) -> str:
    if error["type"] == "extra_forbidden":
        absent = [str(other["loc"][-1]) for other in errors if other["type"] == "missing"]
        meant = get_close_matches(str(error["loc"][-1]), absent, 1)
        return f"unknown key; did you mean `{meant[0]}`" if meant else f"unknown key; docs/{kind}s.md lists the keys"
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
    ids: set[str] = set()
    for key, norms in (("required", pack.required), ("rules", pack.rules)):
        for number, norm in enumerate(norms):
            if norm.id in ids:
                yield (key, number, "id"), f"there is already a norm named {norm.id}"
            ids.add(norm.id)
            yield from (((key, number, *place), problem) for place, problem in _of_norm(norm, pack))
    for number, preference in enumerate(pack.preferences):
        if not any(rule.id == preference.rule and (rule.at_most or rule.at_least) for rule in pack.rules):
            yield ("preferences", number, "rule"), f"{preference.rule} is not a rule with `at_most` or `at_least`"
    if pack.may_apply and not pack.question:
        yield ("may_apply",), "give the `question` to ask"
    if not Path(pack.path).is_relative_to(BUILT_IN):  # those are tested, and compiled only when they are used
        try:
            _ = grammar_of(pack).book, grammar_of(pack).sign_book
        except PhraseError as error:
            used = (place for place, value in _leaves(pack.model_dump(by_alias=True)) if value == error.name)
            yield ("phrases", error.name) if error.name in pack.phrases else next(used, ()), str(error)


def _leaves(value: object, place: Place = ()) -> Iterator[tuple[Place, object]]:
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, tuple) else None
    for key, child in children or ():
        yield from _leaves(child, (*place, key))
    if children is None:
        yield place, value


def _of_norm(norm: Norm, pack: Pack) -> Iterator[tuple[Place, str]]:
    for name in set(norm.undoes) - {term.id for term in pack.required}:
        yield ("undoes",), f"{name} is not a required term"
    for index, condition in enumerate(norm.only_if):
        fact = pack.facts[condition.fact]
        if condition.over and fact.kind != "dollars":
            yield ("only_if", index, "over"), f"{condition.fact} is not an amount in dollars"
        if not condition.over and condition.equals not in fact.answers:
            yield ("only_if", index, "is"), f"'{condition.equals}' is not an answer to {condition.fact}"
