"""The menus, banners and footers that a web site puts around a contract."""

import re

from lxml import etree

from clausegraph.cfr.boxes import BOX_MARK
from clausegraph.contracts.document import Block, tidy
from clausegraph.contracts.opening import names_an_instrument
from clausegraph.contracts.prose import has_verb, is_title, may_be_a_term

NOTICE = "Links and labels in its menus, banners and footers were left out, as no part of the contract."
_ROLES = {"navigation", "banner", "contentinfo", "complementary", "search", "dialog", "menu", "menubar", "toolbar"}
_MARKS = re.compile(r"^(?:•|\w{1,4}\.) ")
_SAYS_MORE = re.compile(r"(?i)[.;]$|:|\b(?:no|not|non|only|except)\b")  # a sentence, a field or a limit


def is_chrome(element: etree._Element) -> bool:
    """What heads an article or a section, or stands beside it, is its own. Sites wrap their footers in sections."""
    if element.tag in ("nav", "dialog") or _ROLES.intersection(element.get("role", "").lower().split()):
        return True
    owners = element.iterancestors("main", "article", *(() if element.tag == "footer" else ["section"]))
    return element.tag in ("header", "footer", "aside") and next(owners, None) is None


def is_icon(button: etree._Element) -> bool:
    text = tidy("".join(button.itertext()))
    return not (any(map(str.isalnum, text)) or BOX_MARK.match(text))


def without_labels(blocks: list[Block], element: etree._Element) -> list[Block]:
    """What may be a term there. Sites put whole contracts in such places too, and then nothing is left out."""
    links = {tidy("".join(link.itertext())) for link in element.iter("a")}
    kept = [block for block in blocks if not _is_label(_MARKS.sub("", block.text), links)]
    is_prose = 2 * sum(len(block.text) for block in kept) > sum(len(block.text) for block in blocks)
    leads_in = any(block.text.endswith(":") and has_verb(block.text) for block in kept)
    return blocks if leads_in or (is_prose and any(has_verb(block.text) for block in kept)) else kept


def _is_label(text: str, links: set[str]) -> bool:
    if text in links or text.startswith(("©", "Copyright")):
        return not (has_verb(text) if text in links else may_be_a_term(text))
    says_more = may_be_a_term(text) or _SAYS_MORE.search(text) or BOX_MARK.match(text) or names_an_instrument(text)
    return not says_more and (is_title(text) or len(re.findall(r"[^\W\d]+", text)) < 3)
