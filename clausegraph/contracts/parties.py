"""Who the parties are, by every name that the contract gives them, and their roles in the regulations' words."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from clausegraph.domain.contract import Clause, Party

# Most specific first: a party's `role` is the first that it has.
_ROLES = {
    "business associate": r"business associate|BA",
    "covered entity": r"covered entity|CE",
    "subrecipient": r"sub-?recipient|sub-?grantee|sub-?awardee",
    "pass-through entity": r"pass[- ]?through entity|PTE",
    "financial institution": r"financial institution",
    "service provider": r"service provider",
    "subcontractor": r"sub-?contractor|subcontractor business associate|sub-?BA|subcontractor BA",
    "recipient": r"grantee|non-federal entity|(?:grant|award) recipient",
    "government": r"(?:federal |u\.s\. |united states )?government",
    "contractor": r"(?:prime )?contractor",
}
_OPPOSITES = (
    {"business associate", "covered entity"},
    {"subrecipient", "pass-through entity"},
    {"financial institution", "service provider"},
)
_ROLE_PATTERNS = {role: re.compile(pattern, re.I) for role, pattern in _ROLES.items()}
_STATED_ROLE = (
    r"(?i:business associate|covered entity|sub-?recipient|pass-through entity|financial institution"
    r"|service provider)"
)
_SELLERS = re.compile(r"(?i)vendor|supplier|consultant|contractor|seller|firm|(?:service )?provider|offeror|processor")
_PUBLIC_BODIES = re.compile(
    r"(?i)recipient|county|city|state|town|district|university|agency|department|authority|village|owner"
)

_WORD = r"[A-Z][\w&’'-]*"
_NAME = rf"{_WORD}(?: {_WORD}){{0,3}}"
_ENTITY = re.compile(
    rf"{_WORD}\.?(?:,? (?:Inc|LLC|L\.L\.C|Ltd|L\.?P|LLP|N\.A|P\.C|Corp|Co)\b\.?"
    rf"| (?:(?:of|of the|&|for) )?{_WORD}){{0,9}}"
)
_LABEL = re.compile(
    r'\((?P<bracketed>[^()"“]{0,80}["“][^()]{2,120})\)'
    rf'|\(?\bhere(?:in|after|inafter),? (?:referred to as |called |known as )?(?:the )?["“]?(?P<named>{_NAME})'
    rf"|\(the (?P<plain>{_NAME})\)"
)
_QUOTED = re.compile(r'["“] ?(?:the )?([A-Z][^"“”]{0,50}?)[,.]? ?["”]')
_NOT_A_PARTY = re.compile(
    r"(?i)\b(?:agreement|addendum|amendment|contract|baa|date|part(?:y|ies)|act|rules?|regulations?|information|e?phi"
    r"|hipaa|hitech|services|terms?|exhibit|section|order|data|products?|award|project|law|mou|work"
    r"|sla|period|stock|shares|system|software|fees?|uses|records|files|content|materials?|goods"
    r"|rider|schedule|memorandum|attachment|annex|letter|conditions)$"
    r"|^(?:it|this|that|these|such|each|either|neither|nothing|there|any|all|no|which|they|if|in|and|or|an?)\b"
)
_TRADE = re.compile(r"(?: (?:Services|Software|Systems?|Data|Products|Records|Information))+$")  # Acme Software
_SUBJECT = re.compile(
    rf"(?<![\w’'-])(?<![a-z] of )({_NAME}) (?:shall|will|must|agrees|may|represents|acknowledges)\b(?! (?:not )?be )"
)
_AGENT = re.compile(rf"\bbe (?:[a-z]+ ){{1,4}}by (?:the )?({_NAME})")
_IS_A = re.compile(
    rf"(?:\b(?:is|are|be|acts?|acting|serves?|serving|qualifies|functions?)(?: or may be| considered| deemed)?(?: as)?"
    rf"|meets(?:,[^,]{{1,60}},)? the definition of|, as|,)"
    rf" (?:an? |the |its |[\w ]{{1,30}}[’']s )?(?:HIPAA )?[\"“]?({_STATED_ROLE})\b"
)
_HEALTH_ROLES = {"business associate", "covered entity", "subcontractor"}
_HEALTH_DATA = re.compile(r"\bE?PHI\b|(?i:protected health information)")
_FUNDED = re.compile(r"(?i)\b2 C\.?F\.?R|federal(?:ly)?[ -](?:award|fund|grant|financial assistance)|uniform guidance")
_AWARDED_TO = re.compile(r"\b(?:Sub-?awarded|Awarded) [Tt]o ?[:.|][ .|]*((?:\w+ ?){1,4})")
_BETWEEN = re.compile(r"(?i)\b(?:between|among)\b")
_COMPANY = re.compile(
    r"(?i)\b(?:inc|llc|l\.l\.c|ltd|l\.?p|llp|n\.a|corp|co|corporation|company|incorporated|limited)\.?$"
)
_OPENING_CLAUSES = 25
_OFTEN_NAMED = 4
_SAMPLE = 2_000_000  # characters: enough to tell who acts


class _Cast:
    """Groups of names for one party, and the roles found for each group."""

    def __init__(self) -> None:
        self.groups: list[tuple[list[str], set[str]]] = []

    def find(self, name: str) -> tuple[list[str], set[str]] | None:
        return next((group for group in self.groups if name.lower() in map(str.lower, group[0])), None)

    def add(self, names: Sequence[str], role: str | None = None) -> None:
        known = [group for group in self.groups if any(self.find(name) is group for name in names)]
        if not known:
            known = [([], set())]
            self.groups += known
        kept, roles = known[0]
        for other in known[1:]:
            kept += other[0]
            roles |= other[1]
            self.groups.remove(other)
        for name in names:
            if name.lower() not in map(str.lower, kept):
                kept.append(name)
        roles.update(filter(None, [role, *map(_role_named, names)]))

    def holder(self, role: str) -> list[str] | None:
        return next((names for names, roles in self.groups if role in roles), None)

    def roles(self, name: str) -> set[str]:
        group = self.find(name)
        return group[1] if group else set()


def find_parties(clauses: Sequence[Clause], definitions: Mapping[str, str], infer: bool) -> tuple[Party, ...]:
    """Without `infer`, as for a list of clauses from many contracts, a role comes only from a name or a statement."""
    texts = [clause.text for clause in clauses if clause.kind != "contents"]
    whole = "\n".join(texts)[:_SAMPLE]
    subjects = _subjects(whole)
    actors = Counter(map(str.lower, subjects))
    spelled = {name.lower(): name for name in reversed(subjects)}
    often = max(actors.values(), default=0) / 8
    cast = _Cast()
    silent: list[list[str]] = []
    for at, clause in enumerate(clauses):
        between = bool(_BETWEEN.search(clause.text, 0, 600)) and (at < _OPENING_CLAUSES or bool(clause.exhibit))
        for names, entity in _introduced(clause.text[:3000]) if between or at < _OPENING_CLAUSES else ():
            acts = any(actors[name.lower()] > (0 if between else often) or _role_named(name) for name in names)
            if acts or (between and not clause.exhibit and _COMPANY.search(entity)):
                cast.add([*names, entity] if entity and not cast.find(entity) else names)
            elif entity and at < _OPENING_CLAUSES and whole.count(names[0]) > _OFTEN_NAMED:
                silent.append([*names, entity])
    for place, (name, count) in enumerate(actors.most_common(12)):
        leading = place < 2 and count > 1 and (len(cast.groups) < 2 or count > 4 * often)
        if leading or (_role_named(name) and (count > often or len(cast.groups) < 2)):
            cast.add([spelled[name]])
    if len(cast.groups) == 1 and silent:  # the party that a one-sided contract protects may have no duties
        cast.add(silent[0])
    for name in ("Business Associate", "Covered Entity"):
        if whole.count(name) > 2:
            cast.add([name])
    _apply_definitions(cast, definitions, actors)
    _apply_statements(cast, whole, actors)
    if infer:
        context = "\n".join([*{clause.heading or "" for clause in clauses}, whole])
        _infer_health_roles(cast, texts, context, spelled)
        _infer_other_roles(cast, context)
    parties = []
    for names, roles in cast.groups:
        ranked = [role for role in _ROLES if role in roles]
        parties.append(Party(names=tuple(names), role=ranked[0] if ranked else None, other_roles=tuple(ranked[1:])))
    return tuple(parties)


def _role_named(name: str) -> str | None:
    return next((role for role, pattern in _ROLE_PATTERNS.items() if pattern.fullmatch(name)), None)


def _bare(name: str) -> str:
    return re.sub(
        r"^(?:(?:The|THE|This|If|When|NOW|THEREFORE|Whereas|WHEREAS|Between|BETWEEN|AND|And)(?: |$))+", "", name
    ).strip(" ,")


def _subjects(text: str) -> list[str]:
    names = map(_bare, _SUBJECT.findall(text) + _AGENT.findall(text))
    return [name for name in names if name and not _NOT_A_PARTY.search(name)]


def _actors(text: str) -> Counter[str]:
    """How often each name, in lower case, is the subject of a duty or a right."""
    return Counter(map(str.lower, _subjects(text)))


def _introduced(text: str) -> Iterator[tuple[list[str], str]]:
    """The short names and the full one in 'Acme, Inc., a Delaware corporation ("Vendor" or "Business Associate")'."""
    start = 0
    for label in _LABEL.finditer(text):
        before, start = text[start : label.start()], label.end()
        quoted = re.split(r"(?i)\b(?:together|collectively|each)\b", label["bracketed"] or "")[0]
        names = [name] if (name := label["named"] or label["plain"]) else _QUOTED.findall(quoted)
        if label["named"] and (more := re.match(r'["”] or (?:the )?["“]([^"”]+)["”]', text[start:])):
            names.append(more[1])
        if names := [_bare(name) for name in names if _bare(name) and not _NOT_A_PARTY.search(name)]:
            yield names, _full_name(before)


def _full_name(before: str) -> str:
    """The proper name that opens a party's description, if it is set off from what follows."""
    description = _BETWEEN.split(before)[-1].rpartition("\n")[2]
    description = re.sub(r"^(?:(?:[^A-Z(\[]|\([a-z ]+\))*?\band\b|[ ,;:]|\(\w\)|the |AND |WHEREAS)*", "", description)
    found = _ENTITY.match(description)
    if not found or not re.match(r"\.?(?:,| \(| ?$| an? | with | located )", description[found.end() :]):
        return ""
    name = _bare(found[0])
    proper = _COMPANY.search(name) or " " in name or not description[found.end() :].strip()
    return name if proper and not _NOT_A_PARTY.search(_TRADE.sub("", name)) else ""


def _apply_definitions(cast: _Cast, definitions: Mapping[str, str], actors: Counter[str]) -> None:
    """ "Business Associate" ... shall mean Acme."""
    for term, meaning in definitions.items():
        if role := _role_named(term):
            for found in re.finditer(rf"\b(?:means?|refers? to|is) (?:the )?[\"“]?({_ENTITY.pattern})", meaning):
                name = found[1].rstrip(".")
                plausible = cast.find(name) or actors[name.lower()] or found.end() >= len(meaning) - 2
                if plausible and not _NOT_A_PARTY.search(name) and not _clash(cast.roles(name), role):
                    cast.add([term, name], role)


def _apply_statements(cast: _Cast, text: str, actors: Counter[str]) -> None:
    """ "Vendor is a business associate", "Dealer, as a financial institution, ..."."""
    for found in _IS_A.finditer(text):
        before = text[max(found.start() - 80, 0) : found.start()]
        subject = re.search(rf"({_NAME})(?: (?:may|will|shall|is|also))* ?$", before)
        if before.endswith(" and "):  # "Firm prepares returns and is a financial institution"
            subject = re.match(rf"({_NAME}) [a-z]", re.split(r"\. |\n", text[: found.start()][-300:])[-1])
        role = _role_named(found[1])
        if (
            not subject
            or not role
            or re.match(r", (?!as |an? )", found[0])
            or re.match(r"[’']s", text[found.end() :][:2])
        ):
            continue
        name = _bare(subject[1])
        known = cast.find(name) or actors[name.lower()] or _SELLERS.fullmatch(name)
        if known and not _clash(cast.roles(name), role):
            holder = cast.holder(role)
            # "Subcontractor is a business associate" gives it the role; it does not make it "Business Associate".
            same = holder and all(map(_role_named, holder)) and "subcontractor" not in cast.roles(name)
            cast.add([name, *holder] if holder and same else [name], role)


def _clash(roles: set[str], role: str) -> bool:
    return any(role in pair and pair - {role} <= roles for pair in _OPPOSITES)


def _infer_health_roles(cast: _Cast, texts: Sequence[str], whole: str, spelled: Mapping[str, str]) -> None:
    """Where a business associate agreement names no roles, the party with the duties about PHI is the associate."""
    if not re.search(r"(?i)business associate|\bBAA\b", whole):
        return
    duties = _actors("\n".join(text for text in texts if _HEALTH_DATA.search(text)))
    ranked = [spelled[name] for name, count in duties.most_common(3) if name in spelled and count > 1]
    if not ranked or ranked[0] in ("We", "You"):  # nothing here says which named party that is
        return
    bound = ranked[0]
    if not cast.roles(bound) & {"business associate", "covered entity"}:
        if "subcontractor" in cast.roles(bound) and cast.holder("business associate"):
            return
        # A "Business Associate" that never acts is only another name for this party.
        unnamed = [name for name in cast.holder("business associate") or () if name.lower() not in spelled]
        cast.add([bound, *unnamed] if unnamed == cast.holder("business associate") else [bound], "business associate")
    if not any(name.lower() in spelled for name in cast.holder("covered entity") or ()):
        others = [names for names, roles in cast.groups if not roles & _HEALTH_ROLES]
        if len(others) == 1 and not cast.holder("subcontractor"):
            cast.add(others[0], "covered entity")


def _infer_other_roles(cast: _Cast, whole: str) -> None:
    """Roles that follow from the other side's, or from the money being a federal award."""
    funded = bool(_FUNDED.search(whole))
    safeguards = bool(re.search(r"(?i)16 C\.?F\.?R\.?[ §]*(?:part )?314|safeguards rule|gramm.leach|\bGLBA?\b", whole))
    procured = bool(re.search(r"\b52\.2\d\d-\d", whole))
    awardee = _AWARDED_TO.search(whole) if funded and "subaward" in whole.lower() else None
    for names, roles in cast.groups:
        if any(map(_SELLERS.fullmatch, names)):
            if (funded or procured) and not roles & {"subcontractor", "subrecipient"}:
                roles.add("contractor")
            if safeguards and "financial institution" not in roles:
                roles.add("service provider")
        elif awardee and not cast.holder("subrecipient") and any(name in awardee[1] for name in names):
            roles.add("subrecipient")
        elif funded and "subrecipient" not in roles and any(map(_PUBLIC_BODIES.fullmatch, names)):
            roles.add("recipient")
    for known, implied in (
        ("subrecipient", "pass-through entity"),
        ("financial institution", "service provider"),
        *([("service provider", "financial institution")] if safeguards else []),
    ):
        others = [roles for _, roles in cast.groups if not roles & {known, "government", "subcontractor"}]
        if cast.holder(known) and not cast.holder(implied) and len(others) == 1:
            others[0].add(implied)
