"""Which party of a subcontract buys and which sells, whatever it calls them."""

import re
from dataclasses import dataclass

from clausegraph.domain.contract import Contract

_SELLERS = frozenset({"Seller", "Subcontractor", "Supplier", "Vendor", "Consultant", "Provider", "Sub"})
_BUYERS = frozenset({"Buyer", "Purchaser", "Prime Contractor", "Prime", "Customer", "Client"})
_PRONOUNS = {"We": {"We", "we", "us", "Our", "our"}, "You": {"You", "you", "Your", "your"}}
# What the seller does, or is called, counts for it; what a buyer does counts against.
_SIGNS = {
    r"Contractor\W+(?:\w+ ){0,2}(?:means?|refers? to) NAME": 9,
    r"NAME (?:\w+ ){0,4}(?:as|is|for|were) (?:the )?\W?Contractor": 9,
    r"NAME [^.]{0,200}\bas your subcontractor": 9,
    r"NAME (?:shall|will|must|agrees? to) (?:comply|deliver|perform|invoice|furnish|observe)|NAME warrants": 1,
    r"NAME (?:shall|will) pay|NAME may (?:terminate|cancel|inspect|withhold)": -1,
}


@dataclass(frozen=True)
class Sides:
    buyer: re.Pattern[str]
    seller: re.Pattern[str]

    def renamed(self, text: str) -> str:
        """The text with the parties called Buyer and Seller, on one line."""
        text = re.sub(r"\bN/A\b", "not applicable", text.replace("_", " "), flags=re.IGNORECASE)
        text = re.sub(r"(?<=[a-z] )No\.", "Number", text)  # no negation
        return " ".join(self.seller.sub("Seller", self.buyer.sub("Buyer", text)).split())


def sides_of(contract: Contract) -> Sides:
    parties = [set(party.names) - {"Government"} for party in contract.glossary.parties]
    if any(names & _PRONOUNS.keys() for names in parties):
        parties = [names for names in parties if not names & _PRONOUNS.keys()] + list(_PRONOUNS.values())
    selling = [names for names in parties if _SELLERS & set(map(str.title, names))]
    buying = [names for names in parties if _BUYERS & set(map(str.title, names)) and names not in selling]
    others = [names for names in parties if names and names not in selling and names not in buying]
    if len(others) == 1 and bool(selling) != bool(buying):  # "Contractor" may be either
        (buying if selling else selling).extend(others)
    elif others:
        text = " ".join(clause.text for clause in contract.clauses)
        for names in others:
            if score := _selling(names, text):
                (selling if score > 0 else buying).append(names)
    return Sides(_any_of(_BUYERS.union(*buying)), _any_of(_SELLERS.union(*selling)))


def _selling(names: set[str], text: str) -> int:
    name = _any_of(names).pattern
    return sum(points * len(re.findall(sign.replace("NAME", name), text)) for sign, points in _SIGNS.items())


def _any_of(names: set[str] | frozenset[str]) -> re.Pattern[str]:
    spellings = {spelling for name in names for spelling in (name, name.upper(), name[0] + name[1:].lower())} - {"US"}
    longest_first = "|".join(map(re.escape, sorted(spellings, key=lambda name: (-len(name), name))))
    return re.compile(rf"\b(?!(?<=[\"“])(?i:contractor)|(?i:prime contract\b))(?:{longest_first})(?!\w)")
