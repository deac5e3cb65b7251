"""What a clause does with the FAR clauses that it names: takes them in, shuts them out, or says more."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal

from clausegraph.domain.contract import Clause
from clausegraph.language.lexicon import Token, interpret, split, terms
from clausegraph.rules.references.editions import is_clause
from clausegraph.rules.references.site import Site

Stance = Literal["takes_in", "mentions", "shuts_out", "unclear", "binds_another"]

# All that a clause may say, besides numbers, titles and dates, and still do nothing but take clauses in.
_INCORPORATING = """
    accept addition additional agency agree agreement alt alternate apply attach attached award basic bound buyer call
    cfr clause clauses code commercial company comply condition consultant contain contract contractor customer date
    dated defense dfars document down effect entire entirety equal far federal flow flowdown follow force form forth
    full fully given govern government herein incorporate insert item list mandatory number observe offeror order part
    perform performance prime provision purchase purchaser quoter reference regulation acquisition required requirement
    seller set solicitation state subcontract subcontractor subject supplement supplier task term text title under
    vendor verbatim version work written delivery selected dod ii iii iv
"""
_PLAIN_KINDS = frozenset(
    {"stop", "name", "cite", "label", "item", "number", "shall", "aux", "and", "relative", "bound", "break", *".,;:()—"}
)
_NEGATING_KINDS = frozenset({"not", "free", "excused"})
_QUALIFYING_KINDS = frozenset({"exception", "restriction", "limiter", "discretion", "effort", "override", "proviso"})
_DENIED = frozenset({"applicable", "part", "included"})
_STRUCK = re.compile(
    r"\b(?:delet|struck|strick|remov|exclu(?!sive)|omit|inapplicable|rescind|supersed|replac|waive|n/a\b|reserved\b)",
    re.IGNORECASE,
)
TAKES_IN = re.compile(
    r"incorporat|\bappl(?:y|ies|icable)\b|flow|compl(?:y|ies) with|subject to|bound by|part of this|following",
    re.IGNORECASE,
)
_REACH = 400
_ASIDE = r"(?:[^()]|\([^()]*\)){0,200}"
AUTHORITY = re.compile(  # (41 U.S.C. 3509) (E.O. 11246)
    rf"\({_ASIDE}?(?:U\.?S\.?C|Pub(?:lic|\.)\s*L|E\.\s?O\.|Executive Order){_ASIDE}\)"
)


def only_incorporates(clause: Clause, sites: Sequence[Site]) -> bool:
    if not sites or not all(is_clause(site.citation) for site in sites):
        return False
    rest = AUTHORITY.sub(" ", _blanked(clause.text, sites))
    tokens = interpret(rest, split(rest), sites[0].glossary)
    plain = all(_is_plain(rest, tokens, index) for index in range(len(tokens)))
    return plain and framing_of(clause, sites) == "takes_in"


def stances(clause: Clause, sites: Sequence[Site]) -> Iterator[Stance]:
    """For each citation of one clause, what its own sentence and any lead-in do with it."""
    text, framing = _blanked(clause.text, sites), framing_of(clause, sites)
    for site in sites:
        if site.in_heading:  # a long text beneath it is the FAR clause's own, or restates it
            yield _stance(clause.text) if framing == "takes_in" and len(clause.text) < 200 else framing
            continue
        lead, before, after = surroundings(text, site)
        found = {framing, _stance(f"{before} clause {after}"), _stance(lead)}
        words = f"{clause.lead_in} {lead} {before} {after}"
        is_entry = site.date or not terms(AUTHORITY.sub(" ", f"{before} {after}"))
        if "shuts_out" in found:
            yield "shuts_out" if not site.citation.paragraph else "unclear"
        elif "unclear" in found:
            yield "unclear"
        elif site.citation.paragraph and "clauses" not in before:
            yield "mentions"
        else:
            yield "takes_in" if is_entry or TAKES_IN.search(words) else "mentions"


def surroundings(text: str, site: Site) -> tuple[str, str, str]:
    """What leads into a citation's list, and its own sentence before and after it."""
    start, end = site.span
    before = re.split(r"[.;]\s|\n", text[max(start - _REACH, 0) : start])[-1]
    after = re.split(r"[.;]\s+[^a-z\s]|\n", text[end : end + _REACH])[0]
    colon = text.rfind(":", 0, start)
    return re.split(r"\.\s", text[max(colon - _REACH, 0) : colon + 1])[-1], before, after


def framing_of(clause: Clause, sites: Sequence[Site]) -> Stance:
    """What the headings and the lead-in above a clause say of it: "Clauses that do not apply"."""
    titles = {site.title.text.lower() for site in sites if site.title}
    is_title = any(site.in_heading for site in sites) or (clause.heading or "").lower() in titles
    headings = [*clause.parents[-1:], "" if is_title else clause.heading or ""]
    return _stance(". ".join([*headings, re.split(r"\. (?=[A-Z])", clause.lead_in)[-1]]))


def _stance(text: str) -> Stance:
    text = AUTHORITY.sub(" ", text)
    tokens = interpret(text, split(text))
    kinds = {token.kind for token in tokens}
    applying = frozenset(terms("apply incorporate flow comply bound required"))
    denies = any(
        token.kind == "not" and any(applying.intersection(t.terms) or t.word in _DENIED for t in tokens[i : i + 5])
        for i, token in enumerate(tokens)
    )
    if denies or kinds & {"free", "excused"} or _STRUCK.search(text):
        return "unclear" if kinds & {"condition", "exception", "restriction"} else "shuts_out"
    return "unclear" if kinds & (_NEGATING_KINDS | _QUALIFYING_KINDS) else "takes_in"


def _blanked(text: str, sites: Sequence[Site]) -> str:
    characters = list(text)
    for start, end in (site.span_in_text for site in sites):
        characters[start:end] = " " * (end - start)
    return "".join(characters)


def _is_plain(text: str, tokens: Sequence[Token], index: int) -> bool:
    token = tokens[index]
    if token.kind != "word":
        return token.kind in _PLAIN_KINDS
    is_party = text[token.start].isupper() and index + 1 < len(tokens) and tokens[index + 1].kind == "shall"
    return is_party or incorporating_terms().issuperset(token.terms)


@cache
def incorporating_terms() -> frozenset[str]:
    phrases = ["prime contract", "purchase order", "task order", "flow down", "federal acquisition regulation"]
    return frozenset(term for word in [*_INCORPORATING.split(), *phrases] for term in terms(word))
