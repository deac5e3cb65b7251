"""Whether what a subcontract says of one clause, by its number, title or subject, deletes, narrows or alters it."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from clausegraph.language.lexicon import terms
from clausegraph.language.quantities import compare
from clausegraph.language.reader import read
from clausegraph.language.statements import Modality, QualifierKind, Quantity, Statement
from clausegraph.rules.far.allowances import MOSTLY, Allowances
from clausegraph.rules.far.body import weigh_for_body
from clausegraph.rules.far.sentences import Remark, TakeBack, figures_in, is_entry, kinds_in
from clausegraph.rules.far.wording import CLAUSE, PREVAILS, found, says, without, without_customs
from clausegraph.rules.references.titles import likeness, words

# These need a word's place or exact form, which the search language does not see: it takes "Government" for "governs".
_STRUCK_OUT = re.compile(  # a note of a word or two: "No", "Waived at Seller's request"
    rf"(?:^|[|;{CLAUSE}])\W*(?:clause )?(?:(?:no|reserved|optional|not (?:used|required|accepted|agreed))\W*(?:$|\|)"
    r"|(?:intentionally )?(?:delete|struck|stricken|remove|omit|waive(?!r)|exclude|withdrawn|rejected|inapplicable))",
    re.IGNORECASE,
)
_IN_PART = re.compile(
    r"paragraph|sentence|\bwords?\b|\balternate\b|\bin part\b|\bportion"
    r"|\b(?:apply|applicable|waived|effect|extend) (?:as to|to|for|in|during) (?!(?:this|the|Seller)\b)",
    re.IGNORECASE,
)
_NO_NOTE = re.compile(r"(?:^|\| )None\W*$")  # in a column of notes or changes
_BUYING = re.compile(r"(?:the |a )?(?:Buyer|Government|Contracting Officer)", re.IGNORECASE)
_PRONOUN = re.compile(r"\b(?:it|they|them|none|neither|these|those|foregoing|above|first|last)\b", re.IGNORECASE)
_DENIAL = re.compile(
    r"\b(?:not|never|neither|none)\b|^No\b|\bwith no (?!fee|charge|cost|disc)|\b(?:have|has|be|is|are) no\b",
    re.IGNORECASE,
)
_HEDGES: tuple[QualifierKind, ...] = ("exception", "restriction", "limiter", "discretion", "effort", "override")
_SIGNALS = frozenset({*_HEDGES, "condition", "not", "free", "excused", "may", "allowed"})


def weigh(remark: Remark, own: Allowances) -> TakeBack | None:
    """None if the remark leaves the clause whole."""
    remark = replace(remark, text=_NO_NOTE.sub("", remark.text))
    if not re.search(r"[^\W\d]", remark.text) or remark.is_about_another_than(own.number) or _is_its_title(remark, own):
        return None
    whole = remark.text if remark.by_subject else own.without_title(remark.text)
    if says(whole, "shifts") and not says(whole, "binds seller"):
        return TakeBack(remark, False, "may lay it on the buyer")
    if remark.follows_subject:
        return _Weighing(remark, without_customs(whole), own).after_its_subject()
    if not (remark.pointed or remark.by_subject):
        back = weigh_for_body(remark, own)
        if own.number not in remark.subjects or (back and back.plain):
            return back
    is_beside = (says(whole, "beside") or own.is_its_own_limit(whole)) and not says(whole, "cancels outright")
    if is_beside or own.quotes(remark.text) or own.restates(remark.text):
        return None
    text = own.without_left_out(without_customs(whole))
    if remark.by_subject or (CLAUSE in whole and CLAUSE not in text):  # it may be cited only in a harmless phrase
        return _Weighing(remark, text, own).on_its_subject()
    return _Weighing(remark, text, own).on_the_clause()


@dataclass(frozen=True)
class _Weighing:
    remark: Remark
    text: str  # what is left of the remark without its harmless phrases
    own: Allowances

    def on_the_clause(self) -> TakeBack | None:
        remark, text, figures = self.remark, self.text, self._figures
        if self._goes_against:
            return TakeBack(remark, remark.exact, "goes against it")
        if self._alters and len(figures) == 2 and self._kinds.isdisjoint(_SIGNALS) and self._swaps:
            return self._changed_figure(*(figures[::-1] if says(text, "names the new first") else figures))
        if not self._cancels and len(ranks := PREVAILS.split(text, maxsplit=1)) > 1:
            return TakeBack(remark, False, "lets other terms prevail over it") if CLAUSE in ranks[1] else None
        if self.own.is_its_own_condition(text, figures):
            return None
        if any(self.own.spares_this_subcontract(text, figure) for figure in figures):
            return TakeBack(remark, remark.exact, "keeps it for larger subcontracts than this")
        if self._cancels:
            return self._cancelled()
        if self._waives or (says(text, "dilutes") and "effort" not in self._kinds):
            return self._loosened()
        if self._permits and (self._is_banned or "notwithstanding" in text.lower()):
            return TakeBack(remark, remark.exact, "permits what it forbids")
        return self._qualified()

    def on_its_subject(self) -> TakeBack | None:
        """A sentence that does not name the clause counts only if it lets the seller off."""
        text, about = self.text, found(self.text, self.own.subject.about)
        if self._goes_against:
            return TakeBack(self.remark, True, "goes against it")
        if found(text, self.own.subject.near):
            return TakeBack(self.remark, False, "may go against it")
        if not (about or self._is_banned) or self._is_the_governments_right:
            return None
        cancels, dilutes = says(text, "cancels"), says(text, "dilutes")
        lifted = cancels and (self._is_banned or about[0] < cancels[-1] or re.match(r"\W*(?:Seller|Buyer)\b", text))
        refuses = not self._is_banned and says(text, "refuses") and "shall" in self._kinds
        if (
            lifted
            or refuses
            or any(start < end for start, _ in says(text, "displaces") for _, end in about)
            or self._waives
            or (self._permits and (self._is_banned or dilutes or "absence" in self._kinds))
        ):
            sure = not self._gives_a_reason and not (lifted and "exception" in self._kinds)
            return self._as_sure(sure, "goes against it", "may go against it")
        if self._is_banned and not says(text, "shuns"):
            return TakeBack(self.remark, False, "may allow what it forbids")
        if all(map(_adds_to_it, self._statements)) and not dilutes:
            return None
        hedges = {"exception"} if self._has("must_not") else {"override", "restriction", "exception", "limiter"}
        yields_to_it = cancels and about and cancels[-1] < about[0]  # "secrecy does not apply to a whistleblower"
        is_harmless_denial = yields_to_it or self._is_banned or self._has("must_not") or says(text, "declares")
        is_denied = bool(_DENIAL.search(text)) and not is_harmless_denial
        if is_denied or self._kinds & hedges or self._alters or re.search(r"\bSeller may(?! not)", text):
            return TakeBack(self.remark, False, "may go against it")
        return None

    def after_its_subject(self) -> TakeBack | None:
        """A sentence that only points back to the subject, or shares a word with the title, needs a plain release."""
        label, _, outcome = self.text.rpartition(": ")
        if _STRUCK_OUT.search(outcome) and len(outcome.split()) < 3:
            is_only_asked = re.search(r"position|request|ask|propos|comment", label, re.IGNORECASE)
            return self._as_sure(not is_only_asked, "takes it back", "may take it back")
        lets_off = self._cancels or self._waives or re.search(r"\bSeller may (?!not)", self.text)
        return TakeBack(self.remark, False, "may go against it") if lets_off else None

    def _changed_figure(self, old: Quantity, new: Quantity) -> TakeBack | None:
        senses, change = self.own.senses_of(old), f"changes “{old.text}” to “{new.text}”"
        if not old.dimension == new.dimension == "time" or len(senses) != 1:
            return TakeBack(self.remark, False, change)
        looser, ways = -1 if senses == {"duration"} else 1, compare(new, old)
        return TakeBack(self.remark, ways == {looser} and self.remark.exact, change) if looser in ways else None

    def _cancelled(self) -> TakeBack | None:
        text = self.text
        before = text[: min(says(text, "cancels"), default=(0, 0))[0]]
        if not self._is_struck and self._cancels_something_else(before):
            return None
        in_part = bool(self._kinds & set(_HEDGES) - {"limiter"} or _IN_PART.search(text))
        has_figure = self._figures and not says(text, "lapses") and "| No |" not in text  # there it is only the reason
        conditional = has_figure or "condition" in self._kinds or re.search(r"\bmay\b", before)
        sure = (self._is_struck or self._touches("cancels")) and not (in_part and self._gives_a_reason)
        how = "takes back part of it" if in_part else "takes it back"
        return self._as_sure(sure and not conditional, how, "may take it back, wholly or in part")

    def _cancels_something_else(self, subject: str) -> bool:
        """As in "the cap on liability does not apply to a breach of the clause"."""
        is_ours = says(subject, "means the clause") or found(subject, self.own.subject.patterns)
        if is_ours or _PRONOUN.search(subject) or re.search(r"\b(?:Seller|Buyer|parties) ", subject):
            return False
        is_named_later = says(self.text[len(subject) :], "names a clause") and "|" not in self.text
        return bool(is_named_later and (says(subject, "outside terms") or not self.own.speaks_of(subject)))

    def _loosened(self) -> TakeBack | None:
        on_its_subject = self.own.number in self.remark.subjects
        if says(self.text, "asks no more") and not on_its_subject:
            return None if self.own.share_known(self.text) < 1 else TakeBack(self.remark, False, "may loosen it")
        may_be_lawful = self._gives_a_reason or says(self.text, "asks no more") or "condition" in self._kinds
        sure = self._touches("waives") and not (may_be_lawful or says(self.text, "binds seller"))
        return self._as_sure(sure, "loosens it", "may loosen it")

    def _qualified(self) -> TakeBack | None:
        """Wording that is not known to be harmless goes to a person: no list of harmful words is ever complete."""
        remark, text = self.remark, self.text
        if self._alters:
            return TakeBack(remark, False, "may alter it")
        if self._statements and all(map(_adds_to_it, self._statements)):
            return None
        if remark.is_note and self._forbids:
            return None
        signals = self._kinds & _SIGNALS - ({"condition", "not"} if remark.passing else set())
        signals -= {"condition"} if remark.is_note and says(text, "adds a duty") else set()
        if signals or (not remark.passing and (says(text, "confines") or "$" in text)):
            return TakeBack(remark, False, "puts a condition or limit on it")
        is_caption = not remark.is_note and not text.isupper() and is_entry(text + CLAUSE) and CLAUSE not in text
        harmless = is_caption or remark.passing or self._only_imposes or (remark.is_note and self._confirms)
        return None if harmless else TakeBack(remark, False, "says more of it, which may narrow it")

    def _as_sure(self, sure: bool, how: str, perhaps: str) -> TakeBack:
        plain = sure and self.remark.exact
        return TakeBack(self.remark, plain, how if plain else perhaps)

    def _touches(self, kind: str) -> bool:
        """Whether what the sentence gives up is the clause, or something that the clause speaks of."""
        is_named = self.own.number in self.remark.subjects or says(self.text, "means the clause")
        return bool(is_named) or self.own.share_known(without(self.text, kind)) > MOSTLY

    def _has(self, modality: Modality) -> list[str]:
        """The subjects of its statements of one modality."""
        return [each.subject.text for each in self._statements if each.modality == modality]

    @property
    def _goes_against(self) -> bool:
        """Such words are the clause's own where a ban leads into them: "shall not require staff to ..."."""
        spans = found(self.text, self.own.subject.against)
        return bool(spans) and not re.search(r"\b(?:shall|will|may|must) not (?:require|ask|make|have)\b", self.text)

    @property
    def _is_the_governments_right(self) -> bool:
        return bool(re.match(r"(?:the |a )?(?:Government|Contracting Officer) may (?!not|waive)", self.text, re.I))

    @property
    def _only_imposes(self) -> bool:
        remark, text = self.remark, self.text
        if says(text, "binds buyer") and not says(text, "binds seller"):  # the buyer may be bound as well
            return CLAUSE in text and not re.search(r"\b(?:alone|perform)", text)
        was_customary = without_customs(remark.text) != remark.text or not terms(text)
        return not self._figures and (
            was_customary or any(says(text, kind) for kind in ("imposes", "binds seller", "enumerates", "informs"))
        )

    @property
    def _confirms(self) -> bool:
        is_known = self.own.speaks_of(self.text) or found(self.text, self.own.subject.patterns)
        are_titles = self.text.count(CLAUSE) > 1 and is_entry(self.text.replace(CLAUSE, "") + CLAUSE)
        return bool(is_known or are_titles or says(self.text, "confirms"))

    @property
    def _forbids(self) -> bool:
        """A note such as "No TikTok on work phones" only repeats or adds to the clause."""
        is_ban = (
            self._has("must_not")
            or re.search(r"(?:^|\| )(?:Do not|Never)\b", self.text)
            or (self._is_banned and "not" in self._kinds)
        )
        return bool(is_ban) and not (
            self._permits
            or says(self.text, "refuses")
            or says(self.text, "imposes")
            or self._kinds & {"exception", "limiter"}
        )

    @property
    def _gives_a_reason(self) -> bool:
        """A limit with a reason may be the regulation's own."""
        return bool(says(self.remark.text, "gives a reason"))

    @property
    def _is_banned(self) -> bool:
        return bool(found(self.text, self.own.subject.bans))

    @property
    def _is_struck(self) -> bool:
        is_ours = self.remark.is_note or not self.remark.passing or CLAUSE in self.text
        return is_ours and bool(_STRUCK_OUT.search(self.text))

    @property
    def _cancels(self) -> bool:
        return self._is_struck or bool(says(self.text, "cancels") or says(self.text, "for show"))

    @property
    def _swaps(self) -> bool:
        """ "is deleted and replaced with" changes words; "is deleted" alone takes them away."""
        return not self._cancels or bool(re.search(r"replac|substitut|insert", self.text))

    @property
    def _alters(self) -> bool:
        return bool(says(self.text, "alters") or says(self.text, "dilutes"))

    @property
    def _waives(self) -> bool:
        return bool(says(self.text, "waives")) or any("Seller" in subject for subject in self._has("need_not"))

    @property
    def _permits(self) -> bool:
        return not all(map(_BUYING.fullmatch, self._has("may")))

    @cached_property
    def _kinds(self) -> frozenset[str]:
        return kinds_in(self.text)

    @cached_property
    def _statements(self) -> tuple[Statement, ...]:
        return read(self.text).statements

    @cached_property
    def _figures(self) -> list[Quantity]:
        return figures_in(self.text)


def _is_its_title(remark: Remark, own: Allowances) -> bool:
    if not remark.as_title or _STRUCK_OUT.search(remark.text):
        return False
    if own.place is None:
        return True
    alike = words(remark.quote) and likeness(remark.quote, own.place.heading)
    return alike in ("same", "shortened") or (alike == "altered" and not says(remark.text, "cancels"))


def _adds_to_it(statement: Statement) -> bool:
    """A further duty of the seller's, or a right of the buyer's."""
    subject = statement.subject.text
    if _BUYING.fullmatch(subject):
        return statement.modality == "may"
    is_seller = re.match(r"(?:the |\w+ and )?Seller(?:$| and\b)", subject, re.IGNORECASE) and not statement.passive
    complies = "comply" in statement.actions
    if not is_seller or statement.qualified(*_HEDGES) or (complies and statement.conditions):
        return False
    bound = statement.modality == "must" or (statement.modality == "must_not" and not complies)
    return bound and not re.search(r"\b(?:liable|responsible|have)\b", statement.whole.text)
