"""The words with which subcontracts customarily adapt FAR clauses, and who those clauses are laid on."""

import re
from dataclasses import dataclass
from functools import cached_property

from clausegraph.domain.contract import Glossary

CLAUSE = "¤"  # stands for a clause's number, title and date

_SELLERS = ("Seller", "Subcontractor", "Supplier", "Vendor", "Consultant", "Provider", "Sub")
_BUYERS = ("Buyer", "Purchaser", "Prime Contractor", "Prime", "Customer", "Client")
_QUOTE = "[\"“”'‘’]?"
_READS_AS = (
    r"(?:(?:shall|will|is|are|be|to|deemed|hereby|also|each|construed|understood|references?) )*"
    r"(?:means?|(?:reads?|construed|interpreted)(?: as)?|refers? to|references to|includes?|becomes?|as"
    r"|(?:replaced|substituted) (?:by|with)|changed to)"
)
_CUSTOMARY = (
    r"(?:only )?(?:as|if|where|when|to the extent)(?: they are| it is| that they are)? "
    r"(?:applicable|appropriate)\b(?: to (?:this|the) \w+)?(?: by (?:its|their)(?: own)? terms)?",
    r"(?:as|if|where|when|to the extent) (?:(?:it|they) so requires?|required by (?:law|(?:its|their)(?: own)? terms))",
    r"(?:except|unless)(?: where| when| as)? the context[^,.;:]{0,60}",
    r"as (?:if|though) (?:\w+ ){0,5}?(?:full(?: text)?|herein|verbatim)",
    r"as (?:amended|in effect)(?: from time to time)?(?! by| in| below)|(?:but )?not limited to|without limitation",
    r"(?:modified|changed|adapted|(?:with )?(?:\w+ )?(?:changes|substitutions)) (?:only )?(?:as |that are )?"
    r"(?:necessary|needed|required) to (?:identify|reflect)(?: the)? (?:\w+ ){0,2}(?:parties|relationship)",
    r"(?:(?:(?:that|which|if|where) (?:(?:a|any|the|clause|clauses|it|they|is|are|do|does|by|its|their|terms),? )*"
    r"|^|(?<=[.;] )|(?<=lauses ))"
    r"(?:not appl\w+|inapplicable)(?:(?!deem|consider|opinion|judg|determin)[^.;:]){0,120}?)"
    r"(?:deemed |considered )?self[- ]?delet\w+",
    r"(?:notice|notification|reporting|response) (?:periods?|times?|deadlines?)[^.;:]{0,70}? "
    r"(?:shortened|reduced|halved|cut)\b(?: (?:by|to) [\w() -]{1,30}?(?:days?|hours|half))?"
    r"(?: (?:so|to allow)[^.;:]*)?",
    rf"(?:except|other than) (?:in|for|as used in) (?:{CLAUSE}[\s,]*(?:and )?)+(?:where|in which) [^.;:]{{0,50}}?"
    r"(?:keeps?|retains?|unchanged|remains?)[^,.;:]{0,40}",
    r"\b(?:nothing|no (?:other )?(?:term|provision))\b[^.;:]{0,80}? "
    r"(?:waives?|limits?|relieves?|excuses?|modif\w+|alters?)\b"
    r"(?:(?!but|except|unless|however)[^.;:])*",
    r"\bif (?:any|a|one) [^.;:,]{0,40}?(?:(?:do|does) not apply|(?:is|are) (?:not |in)applicable)[^.;:,]{0,40}, "
    r"(?:it|they|(?:that|such|the) clauses?) (?:is|are|shall be) (?:deemed |considered )?self[- ]?delet\w+",
    r"regardless of (?:\w+ ){0,2}(?:value|amount|price|tier)|(?:where|as|when) necessary to make the context",
    r"may be (?:found|accessed|obtained|viewed|read)|(?:up)?on request",
)
_CUSTOM = re.compile("|".join(_CUSTOMARY), re.IGNORECASE)
_THIS_CONTRACT = r"(?:this|the) (?:sub-?contract|(?:purchase )?order|agreement)|this contract"
_BOUND = r"(?:subject to|bound by|compl(?:y|ies) with|abide by|adhere to|observe|responsible for)"


@dataclass(frozen=True)
class Sides:
    """Patterns for the names of the two parties."""

    buyer: str
    seller: str

    def without_customs(self, text: str) -> str:
        """The text with its harmless phrases blanked; all else keeps its place."""
        return _CUSTOM.sub(_blank, self._substitution.sub(_blank, text))

    def names_a_party(self, text: str) -> bool:
        return bool(re.search(rf"\b(?:{self.buyer}|{self.seller})\b", text, re.IGNORECASE))

    def names_seller(self, text: str) -> bool:
        return bool(re.search(rf"\b(?:{self.seller})\b", text, re.IGNORECASE))

    def without_names(self, text: str) -> str:
        return re.sub(rf"\b(?:{self.buyer}|{self.seller})\b(?:['’]s)?", " ", text, flags=re.IGNORECASE)

    def is_seller(self, text: str) -> bool:
        """Whether a subject is the seller itself, alone or with others: not "Seller's suppliers"."""
        return bool(re.search(rf"^(?:the |\w+ and )?(?:{self.seller})(?:$| and\b)", text, re.IGNORECASE))

    def is_buyer(self, text: str) -> bool:
        return bool(re.fullmatch(rf"(?:the )?(?:{self.buyer}|Government)", text, re.IGNORECASE))

    def binds_buyer(self, text: str) -> bool:
        """Whether it lays a clause on the buyer, or says only that the prime contract has it."""
        return bool(self._on_buyer.search(text))

    def binds_lower_tiers(self, text: str) -> bool:
        """Whether its subject is the seller's suppliers or staff, and not the seller."""
        return bool(re.match(rf"\s*(?:the )?(?:{self.seller})['’]s [\w -]{{1,40}} (?:shall|must|will)\b", text, re.I))

    def binds_seller(self, text: str) -> bool:
        return bool(self._on_seller.search(text))

    @cached_property
    def _substitution(self) -> re.Pattern[str]:
        pairs = (
            (r"Government|United States|Contracting Officer|DoD", self.buyer),
            (r"Contractor|Offeror", self.seller),
            (r"contract", _THIS_CONTRACT + r"|sub-?contract|(?:purchase )?order"),
            (r"subcontract(?:or)?s?", rf"(?:(?:{self.seller})['’]s )?(?:lower[- ]tier )?subcontract(?:or)?s?"),
        )
        forms = [
            form
            for old, new in pairs
            for form in (
                rf"{_QUOTE}\b(?:{old}){_QUOTE},? (?:and (?:equivalent|similar) \w+ )?(?:appears, it )?"
                rf"{_READS_AS} (?:the |a )?{_QUOTE}(?:{new})\b{_QUOTE}",
                rf"(?:substitut\w+ )?{_QUOTE}\b(?:{new}){_QUOTE} (?:(?:is|shall be) substituted )?for (?:the )?"
                rf"{_QUOTE}(?:{old})\b{_QUOTE}",
            )
        ]
        opening = r"(?:(?:except|provided|save) that (?:the terms? )?|(?:wherever|whenever|where) (?:the term )?)?"
        return re.compile(rf"{opening}(?:{'|'.join(forms)})", re.IGNORECASE)

    @cached_property
    def _on_buyer(self) -> re.Pattern[str]:
        buyer = rf"(?:{self.buyer}|Government)\b(?!['’]s| contract\b)"
        return re.compile(
            rf"\b{buyer} (?:(?:is|shall|will|must|be|agrees|to|alone|remains|required|by [\w ]{{1,30}}? to) )*{_BOUND}"
            rf"|\bimposed?\b[^.;]{{0,30}} (?:up)?on (?:the )?{buyer}"
            rf"|\b(?:appl(?:y|ies|icable)(?: only| solely)? to|binds?|binding (?:up)?on) (?:the )?{buyer}"
            r"|\bprime contract (?:incorporates|contains|includes|is subject to)"
            r"|\b(?:incorporated|included|appears?|appl(?:y|ies)) (?:by reference )?(?:in|into|to) "
            r"(?:the|\w+['’]s) prime contract",
            re.IGNORECASE,
        )

    @cached_property
    def _on_seller(self) -> re.Pattern[str]:
        seller = rf"(?:{self.seller})\b"
        return re.compile(
            rf"\b{seller}(?: and [\w ]{{1,30}}?)? (?:(?:is|are|shall|will|must|be|agrees?|to|also|each|likewise) )*"
            rf"{_BOUND}"
            rf"|\b(?:appl(?:y|ies|icable)(?: equally| also)? to|binds?|binding (?:up)?on) (?:\w+ and )?(?:the )?"
            rf"(?:{seller}|{_THIS_CONTRACT})|\bflow(?:s|ed)?[ -]down|\bso is {seller}"
            rf"|\b(?:incorporated|part of) (?:by reference )?(?:(?:in|into) )?(?:herein|{_THIS_CONTRACT})"
            r"|\b(?:which|they|it) (?:is|are) (?:hereby )?incorporated",
            re.IGNORECASE,
        )


def sides_of(glossary: Glossary) -> Sides:
    buyers, sellers = set(_BUYERS), set(_SELLERS)
    parties = [{name.title() for name in party.names} for party in glossary.parties]
    selling = [names for names in parties if not names.isdisjoint(_SELLERS)]
    buying = [names for names in parties if not names.isdisjoint(_BUYERS) and names not in selling]
    others = [names for names in parties if names not in selling and names not in buying]
    # Where only one side has a telling name, whoever is left is the other: "Contractor" may be either.
    sellers.update(*(selling or (others if buying else ())))
    buyers.update(*(buying or (others if selling else ())))
    return Sides(*("|".join(map(re.escape, sorted(names, key=lambda n: (-len(n), n)))) for names in (buyers, sellers)))


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])
