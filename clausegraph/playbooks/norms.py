"""Reading a playbook, and making a pack of it."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from clausegraph.domain.base import canonical, sha256
from clausegraph.domain.contract import Contract, SourceFile
from clausegraph.domain.plan import Requirement
from clausegraph.domain.playbook import Playbook, Position
from clausegraph.errors import BadInput, blaming
from clausegraph.language.phrases import Phrasebook, PhraseError
from clausegraph.language.quantities import quantities
from clausegraph.language.units import Quantity
from clausegraph.rules.index import Index
from clausegraph.rules.limits import Direction, standing
from clausegraph.rules.packs import Norm, Pack
from clausegraph.rules.packs.loader import Place, Source
from clausegraph.rules.packs.schema import Reach
from clausegraph.rules.sides import Sides

MAX_BYTES = 200_000
MOST = 10  # playbooks in one check
_AS_A_NOUN = "[give/make/provide/send/submit [written]]"  # to make a report is to report
_FIGURES = {"time": "<period>", "money": "<dollars>", "percent": "<percent>", "times": "<multiple>"}


def read_playbooks(files: Sequence[SourceFile]) -> tuple[Playbook, ...]:
    if len(files) > MOST:
        raise BadInput(f"Give at most {MOST} playbooks.", "playbook")
    with blaming("playbook"):
        return tuple(map(_read, files))


def requirements_of(playbooks: Sequence[Playbook], packs: Collection[str]) -> Iterator[Requirement]:
    names = [*packs, *(playbook.name for playbook in playbooks)]
    for playbook in playbooks:
        if names.count(playbook.name) > 1:
            raise BadInput(f"A pack or another playbook is named {playbook.name}. Change its `name`.", "playbook")
        for position in playbook.positions:
            yield Requirement(
                id=f"{playbook.name}.{position.id}",
                citation="",
                title=position.title,
                pack=playbook.name,
                parts=(),
                position_hash=sha256(canonical([playbook.them, playbook.us, position.model_dump()]))[:12],
            )


def position_of(requirement: Requirement, playbooks: Sequence[Playbook]) -> tuple[Playbook, Position]:
    return next((book, p) for book in playbooks for p in book.positions if f"{book.name}.{p.id}" == requirement.id)


@lru_cache(maxsize=64)
def pack_of(playbook: Playbook) -> Pack:
    """Not validated as a pack is, since it names no part and its norms no paragraph."""
    parties = {names[0].lower(): tuple(map(str.lower, names[1:])) for names in (playbook.them, playbook.us)}
    return Pack.model_construct(
        name=playbook.name,
        title=playbook.name,
        parts=(),
        parties=parties,
        field=Reach(only_subjects=True),  # what the law finds harmless, such as insurance, a house may ask about
        required=tuple(_norm(position, list(parties)[position.who == "us"]) for position in playbook.positions),
        version=sha256(playbook.model_dump_json())[:12],
    )


def filled(wording: str, sides: Sides) -> str:
    return sides.filled(wording.replace("{them}", "{party}").replace("{us}", "{other}"))


def sides_taken(playbooks: Sequence[Playbook], contract: Contract) -> Iterator[str]:
    """One name may be either side's: to its subcontractor, a business associate is the customer."""
    for playbook in playbooks:
        said = f"The playbook {playbook.name} takes “{{them}}” for the other side, and “{{us}}” for us."
        yield filled(said, Sides(Index(contract), pack_of(playbook)))


def limits_of(position: Position) -> tuple[list[Quantity], Direction]:
    """The preferred figure, and then any fallback's."""
    preferred = list(quantities(position.limit or ""))
    kinds = {each.dimension for each in preferred}
    lesser = [each for each in quantities(position.fallback or "") if each.dimension in kinds]
    return preferred + lesser, "at most" if position.at_most else "at least"


def _norm(position: Position, who: str) -> Norm:
    about, act = tuple(map(_phrase, position.about)), position.must and f"{_AS_A_NOUN} {_phrase(position.must)}"
    figure = _FIGURES[limits_of(position)[0][0].dimension] if position.limit else None
    return Norm.model_construct(
        id=position.id,
        title=position.title,
        citation="",
        anchor=(),
        ask=position.ask,
        about=about,
        who=who,
        must=act,
        regarding=about,
        may_add=(*(f"[<before an object>] {each}" for each in about), "to <party>"),
        at_most=position.at_most and figure,
        at_least=position.at_least and figure,
    )


def _phrase(words: str) -> str:
    """Plain words, with "or" between alternatives. The brackets keep them from naming a shared phrase."""
    choices = (" ".join(re.findall(r"\w[\w'’-]*", choice)) for choice in re.split(r",? or |,", words))
    return f"({' | '.join(choices)})"


def _read(file: SourceFile) -> Playbook:
    if len(file.content) > MAX_BYTES:
        raise BadInput(f"{file.name}: a playbook may hold at most {MAX_BYTES:,} bytes. Split it.")
    source = Source.given(file.name, file.content, "playbook")
    playbook = source.validated(Playbook, source.data)
    if not (playbook.them and playbook.us) or playbook.them[0].lower() == playbook.us[0].lower():
        raise source.refusal(("them",), "`them` and `us` must each start with a name of their own")
    ids = [position.id for position in playbook.positions]
    for number, position in enumerate(playbook.positions):
        if not position.id or position.id in ids[:number]:
            raise source.refusal(("positions", number, "title"), "give each position a title of its own")
        for place, problem in (*_of_words(position), *_of_limit(position)):
            raise source.refusal(("positions", number, *place), problem)
    return playbook


def _of_words(position: Position) -> Iterator[tuple[Place, str]]:
    for key, text in position.model_dump(exclude_none=True).items():
        if isinstance(text, str) and re.search(r"[\x00-\x08\x0b-\x1f]", text):
            yield (key,), "it holds a control character"
        if isinstance(text, str) and (unknown := re.search(r"\{(?!(?:them|us)\})[^{}]*\}", text)):
            yield (key,), f"{unknown[0]} stands for nobody; write {{them}} or {{us}}"
    for key, words in [*(("about", each) for each in position.about), ("must", position.must)]:
        try:
            Phrasebook({}, [_phrase(words)] if words else [])
        except PhraseError:
            yield (key,), f"“{words}” has nothing to look for; articles and the like are not matched"


def _of_limit(position: Position) -> Iterator[tuple[Place, str]]:
    key, (limits, direction) = "at_most" if position.at_most else "at_least", limits_of(position)
    if not position.limit:
        if position.must:
            yield ("must",), "it goes with `at_most` or `at_least`"
    elif position.at_most and position.at_least:
        yield (key,), "give `at_most` or `at_least`, and a position of its own to the other"
    elif len(quantities(position.limit)) != 1 or limits[0].dimension not in _FIGURES:
        yield (key,), "give one period, amount or percentage, such as 5 days or $1,000,000"
    elif not (position.must and position.about):
        yield (key,), "a limit needs `must` and `about`, to tell its sentence from others"
    elif position.fallback and (len(limits) != 2 or standing(limits[1], limits[0], direction) in ("same", "stricter")):
        yield ("fallback",), f"give one figure in it, looser than {position.limit}"
