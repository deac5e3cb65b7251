"""Who the parties are, by every name that the contract gives them, and their roles in the regulations' words."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from clausegraph.contracts.opening import OPENING_CLAUSES
from clausegraph.contracts.prose import last_sentence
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
_OFTEN_NAMED = 4
_SAMPLE = 2_000_000  # characters: enough to tell who acts


class _Party(NamedTuple):
    names: list[str]
    roles: set[str]


class _Parties:
    """The parties found so far, and who acts in the text."""

    def __init__(self, text: str) -> None:
        self.found: list[_Party] = []
        subjects = _subjects(text)
        self.actors = Counter(map(str.lower, subjects))  # how often each is the subject of a duty or a right
        self.spelled = {name.lower(): name for name in reversed(subjects)}
        self.often = max(self.actors.values(), default=0) / 8

    def named(self, name: str) -> _Party | None:
        return next((party for party in self.found if name.lower() in map(str.lower, party.names)), None)

    def add(self, names: Sequence[str], role: str | None = None) -> None:
        """These are names of one party."""
        known = [party for party in self.found if any(self.named(name) is party for name in names)]
        kept, *others = known or [_Party([], set())]
        self.found = [party for party in self.found if party not in others] if known else [*self.found, kept]
        for name in (*(name for other in others for name in other.names), *names):
            if name.lower() not in map(str.lower, kept.names):
                kept.names.append(name)
        kept.roles.update(filter(None, [role, *map(_role_named, names)]), *(other.roles for other in others))

    def holder(self, role: str) -> list[str]:
        return next((names for names, roles in self.found if role in roles), [])

    def roles(self, name: str) -> set[str]:
        return party.roles if (party := self.named(name)) else set()


def find_parties(clauses: Sequence[Clause], definitions: Mapping[str, str], infer: bool) -> tuple[Party, ...]:
    """Without `infer`, as for a list of clauses from many contracts, a role comes only from a name or a statement."""
    texts = [clause.text for clause in clauses if clause.kind != "contents"]
    whole = "\n".join(texts)[:_SAMPLE]
    parties = _Parties(whole)
    silent = _add_introduced(parties, clauses, whole)
    for place, (name, count) in enumerate(parties.actors.most_common(12)):
        too_few = len(parties.found) < 2
        leading = place < 2 and count > 1 and (too_few or count > 4 * parties.often)
        if leading or (_role_named(name) and (count > parties.often or too_few)):
            parties.add([parties.spelled[name]])
    if len(parties.found) == 1 and silent:  # the party that a one-sided contract protects may have no duties
        parties.add(silent[0])
    for name in ("Business Associate", "Covered Entity"):
        if whole.count(name) > 2:
            parties.add([name])
    _apply_definitions(parties, definitions)
    _apply_statements(parties, whole)
    if infer:
        context = "\n".join([*{clause.heading or "" for clause in clauses}, whole])
        _infer_health_roles(parties, texts, context)
        _infer_other_roles(parties, context)
    ranked = ((names, [role for role in _ROLES if role in roles]) for names, roles in parties.found)
    return tuple(
        Party(names=tuple(names), role=roles[0] if roles else None, other_roles=tuple(roles[1:]))
        for names, roles in ranked
    )


def _add_introduced(parties: _Parties, clauses: Sequence[Clause], whole: str) -> list[list[str]]:
    """Add those that an opening names and that then act. Return the names of those that are only spoken of."""
    silent = []
    for at, clause in enumerate(clauses):
        between = bool(_BETWEEN.search(clause.text, 0, 600)) and (at < OPENING_CLAUSES or bool(clause.exhibit))
        least = 0 if between else parties.often
        for names, entity in _introduced(clause.text[:3000]) if between or at < OPENING_CLAUSES else ():
            acts = any(parties.actors[name.lower()] > least or _role_named(name) for name in names)
            if acts or (between and not clause.exhibit and _COMPANY.search(entity)):
                parties.add([*names, entity] if entity and not parties.named(entity) else names)
            elif entity and at < OPENING_CLAUSES and whole.count(names[0]) > _OFTEN_NAMED:
                silent.append([*names, entity])
    return silent


def _role_named(name: str) -> str | None:
    return next((role for role, pattern in _ROLE_PATTERNS.items() if pattern.fullmatch(name)), None)


def _bare(name: str) -> str:
    return re.sub(
        r"^(?:(?:The|THE|This|If|When|NOW|THEREFORE|Whereas|WHEREAS|Between|BETWEEN|AND|And)(?: |$))+", "", name
    ).strip(" ,")


def _subjects(text: str) -> list[str]:
    names = map(_bare, _SUBJECT.findall(text) + _AGENT.findall(text))
    return [name for name in names if name and not _NOT_A_PARTY.search(name)]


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


def _apply_definitions(parties: _Parties, definitions: Mapping[str, str]) -> None:
    """ "Business Associate" ... shall mean Acme."""
    for term, meaning in definitions.items():
        if role := _role_named(term):
            for found in re.finditer(rf"\b(?:means?|refers? to|is) (?:the )?[\"“]?({_ENTITY.pattern})", meaning):
                name = found[1].rstrip(".")
                plausible = parties.named(name) or parties.actors[name.lower()] or found.end() >= len(meaning) - 2
                if plausible and not _NOT_A_PARTY.search(name) and not _clash(parties.roles(name), role):
                    parties.add([term, name], role)


def _apply_statements(parties: _Parties, text: str) -> None:
    """ "Vendor is a business associate", "Dealer, as a financial institution, ..."."""
    for found in _IS_A.finditer(text):
        before = text[max(found.start() - 80, 0) : found.start()]
        subject = re.search(rf"({_NAME})(?: (?:may|will|shall|is|also))* ?$", before)
        if before.endswith(" and "):  # "Firm prepares returns and is a financial institution"
            subject = re.match(rf"({_NAME}) [a-z]", last_sentence(text[max(found.start() - 300, 0) : found.start()]))
        role = _role_named(found[1])
        in_passing = re.match(r", (?!as |an? )", found[0]) or text.startswith(("’s", "'s"), found.end())
        if not subject or not role or in_passing:
            continue
        name = _bare(subject[1])
        known = parties.named(name) or parties.actors[name.lower()] or _SELLERS.fullmatch(name)
        if known and not _clash(parties.roles(name), role):
            holder = parties.holder(role)
            # "Subcontractor is a business associate" gives it the role; it does not make it "Business Associate".
            same = all(map(_role_named, holder)) and "subcontractor" not in parties.roles(name)
            parties.add([name, *holder] if same else [name], role)


def _clash(roles: set[str], role: str) -> bool:
    return any(role in pair and pair - {role} <= roles for pair in _OPPOSITES)


def _infer_health_roles(parties: _Parties, texts: Sequence[str], whole: str) -> None:
    """Where a business associate agreement names no roles, the party with the duties about PHI is the associate."""
    if not re.search(r"(?i)business associate|\bBAA\b", whole):
        return
    spelled = parties.spelled
    duties = Counter(map(str.lower, _subjects("\n".join(filter(_HEALTH_DATA.search, texts)))))
    ranked = [spelled[name] for name, count in duties.most_common(3) if name in spelled and count > 1]
    if not ranked or ranked[0] in ("We", "You"):  # nothing here says which named party that is
        return
    bound = ranked[0]
    if not parties.roles(bound) & {"business associate", "covered entity"}:
        if "subcontractor" in parties.roles(bound) and parties.holder("business associate"):
            return
        # A "Business Associate" that never acts is only another name for this party.
        holder = parties.holder("business associate")
        parties.add([bound, *([] if spelled.keys() & map(str.lower, holder) else holder)], "business associate")
    if not any(name.lower() in spelled for name in parties.holder("covered entity")):
        others = [names for names, roles in parties.found if not roles & _HEALTH_ROLES]
        if len(others) == 1 and not parties.holder("subcontractor"):
            parties.add(others[0], "covered entity")


def _infer_other_roles(parties: _Parties, whole: str) -> None:
    """Roles that follow from the other side's, or from the money being a federal award."""
    funded = bool(_FUNDED.search(whole))
    safeguards = bool(re.search(r"(?i)16 C\.?F\.?R\.?[ §]*(?:part )?314|safeguards rule|gramm.leach|\bGLBA?\b", whole))
    procured = bool(re.search(r"\b52\.2\d\d-\d", whole))
    awardee = _AWARDED_TO.search(whole) if funded and "subaward" in whole.lower() else None
    for names, roles in parties.found:
        if any(map(_SELLERS.fullmatch, names)):
            if (funded or procured) and not roles & {"subcontractor", "subrecipient"}:
                roles.add("contractor")
            if safeguards and "financial institution" not in roles:
                roles.add("service provider")
        elif awardee and not parties.holder("subrecipient") and any(name in awardee[1] for name in names):
            roles.add("subrecipient")
        elif funded and "subrecipient" not in roles and any(map(_PUBLIC_BODIES.fullmatch, names)):
            roles.add("recipient")
    for known, implied in (
        ("subrecipient", "pass-through entity"),
        ("financial institution", "service provider"),
        *([("service provider", "financial institution")] if safeguards else []),
    ):
        others = [roles for _, roles in parties.found if not roles & {known, "government", "subcontractor"}]
        if parties.holder(known) and not parties.holder(implied) and len(others) == 1:
            others[0].add(implied)
