"""Masking personal data and secrets in whatever leaves the database."""

import hmac
import re
import secrets
from collections.abc import Iterable, Iterator, Mapping
from string import ascii_uppercase

from clausegraph.cfr.grammar import MONTHS
from clausegraph.guards.personal import Found, personal_data
from clausegraph.guards.verbatim import plain

_PLACEHOLDER = re.compile(r"\[[A-Z]+_[A-Z]{6}\]")
_TOO_SHORT = 4  # a shorter value would be found by chance in text that has nothing to do with it


class Redactor:
    """Gives one value one placeholder, which says nothing of it to anyone without the salt.

    A number or a key that was found once is masked from then on, with or without the label that gave it away.
    """

    def __init__(self, salt: bytes | None = None) -> None:
        self._salt = salt or secrets.token_bytes(32)
        self._kinds: dict[str, str] = {}
        self._values: dict[str, str] = {}

    def learn(self, texts: Iterable[str]) -> None:
        """Note what is labelled anywhere in a contract: a signature block marks a name that a clause uses bare."""
        whole = plain("\n;\n".join(texts))
        for labelled in ("NUMBER", "KEY"):
            self._kinds |= {whole[start:end]: kind for start, end, kind in personal_data(whole, labelled)}
        for name in {whole[start:end] for start, end, _ in personal_data(whole, "NAME")}:
            # Nobody writes "the Wen Okafor", so this is a defined term that happened to follow a label.
            if len(re.findall(rf"\b[Tt]he {re.escape(name)}\b(?! [A-Z])", whole)) > 1:
                continue
            # Mr. Price signs, but "Price" alone is still the contract's word.
            words = [word for word in name.replace(",", "").split() if not _ordinary(word, whole)]
            for spelling in [*words, *([name] if " " in name else [])]:
                self._kinds |= dict.fromkeys((spelling, spelling.upper(), spelling.title()), "NAME")

    def mask(self, text: str) -> str:
        text = plain(text)
        found = list(personal_data(text))
        for start, end, kind in found:
            if kind != "NAME":
                self._kinds.setdefault(text[start:end], kind)
        pieces, done = [], 0
        for start, end, kind in _merged([*found, *self._known(text)]):
            pieces += [text[done:start], self._placeholder(kind, text[start:end])]
            done = end
        return "".join(pieces) + text[done:]

    def unmask(self, text: str) -> str:
        return _PLACEHOLDER.sub(lambda match: self._values.get(match[0], match[0]), text)

    def values_in(self, text: str) -> dict[str, str]:
        """What each of the text's placeholders stands for."""
        return {found: self._values[found] for found in _PLACEHOLDER.findall(text) if found in self._values}

    def adopt(self, text: str, values: Mapping[str, str]) -> str:
        """Text that was masked under another salt, with this one's placeholders."""
        ours = {old: self._placeholder(old[1:].partition("_")[0], value) for old, value in values.items()}
        return _PLACEHOLDER.sub(lambda match: ours.get(match[0], match[0]), text)

    def _known(self, text: str) -> Iterator[Found]:
        for value, kind in self._kinds.items():
            if len(value) >= _TOO_SHORT and value in text:
                for match in re.finditer(rf"(?<![\w$])(?<!\d[.,]){re.escape(value)}(?!\w|[.,]\d)", text):
                    yield Found(*match.span(), kind)

    def _placeholder(self, kind: str, value: str) -> str:
        # Letters only: digits could be taken for a figure.
        digest = hmac.digest(self._salt, value.encode(), "sha256")
        placeholder = f"[{kind}_{''.join(ascii_uppercase[byte % 26] for byte in digest[:6])}]"
        self._values[placeholder] = value
        return placeholder


def _ordinary(word: str, text: str) -> bool:
    return bool(re.fullmatch(MONTHS, word.title()) or re.search(rf"(?<!\S){re.escape(word.lower())}[,.;]?\s", text))


def _merged(found: list[Found]) -> list[Found]:
    spans: list[Found] = []
    for span in sorted(found, key=lambda span: (span.start, -span.end)):
        if spans and span.start < spans[-1].end:
            spans[-1] = spans[-1]._replace(end=max(span.end, spans[-1].end))
        else:
            spans.append(span)
    return spans
