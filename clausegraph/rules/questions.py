"""The one question that a sentence with unread words puts to a reviewer."""

from clausegraph.domain.result import Finding
from clausegraph.language.lexicon import lexicon
from clausegraph.language.words import Word
from clausegraph.rules.packs import Norm
from clausegraph.rules.packs.grammar import Wording, about
from clausegraph.rules.quotes import quoted, shortened, spoken
from clausegraph.rules.reading import Line
from clausegraph.rules.stances import grants

_KINDS = {"must": "the duty to", "must not": "the promise not to", "may": "the right to"}
_PHRASE = 12  # words, past which a sentence reads better from its start
_SCRAP = 5  # words, which mean little without their sentence or a duty to set them against


def question(line: Line, norm: Norm | None = None) -> Finding:
    """`norm` is the one that the question should be about, if the sentence bears on several."""
    account = line.account
    unread = [account.words[place] for place in account.unread]
    fits = [fit for fit in (*account.proved, *account.misfits) if fit.wording.norm and norm in (None, fit.wording.norm)]
    fits.sort(key=lambda fit: fit.statement.force == "must" and "may" in fit.wording.acts)  # a stray "use" comes last
    subject = norm or (fits[0].wording.norm if fits else None) or _narrowest(line)
    if not unread:
        code, message, words = _about_a_definition(line)
    else:
        # Where no wording fits, the few known words are no help.
        own = [word for word in account.words if word.source is line.sentence]
        is_partial = account.proved or account.misfits or (2 * len(unread) < len(own) and not account.statements[1:])
        shown = unread if fits or 2 * len(unread) < len(account.words) else list(account.words)
        wording = next((fit.wording for fit in fits if fit.holds), None)
        is_phrase = is_partial and (wording or _SCRAP <= account.unread[-1] - account.unread[0] < _PHRASE)
        code, message = _about_words(line, _rounded(line) if is_phrase else own or unread, wording, subject)
        words = quoted(shown, line.sentence) if len(shown) < len(account.words) else line.sentence.text
    return Finding(code=code, kind="doubt", message=message, citation=subject and subject.citation, clause_words=words)


def promise(wording: Wording) -> str:
    """What a wording secures, in the pack's own words: "the duty to report security incidents"."""
    force, act = next(iter(wording.acts.items()), (None, ""))
    if force is None:
        return f"the term on {named(wording.norm)}"
    return " ".join([_KINDS[force], act, *wording.slots.what[:1], *(wording.slots.when[:1] if force != "must" else ())])


def named(norm: Norm | None) -> str:
    title = norm.title if norm else ""
    return (
        title[0].lower() + title[1:]
        if title[1:2].islower() and not any(w[0].isupper() for w in title.split()[1:2])
        else title
    )


def _narrowest(line: Line) -> Norm | None:
    """Of the norms that it is on the subject of. Those on the bound party's own freedoms touch most sentences."""
    pack = line.reading.pack
    main = (norm for norm, limb in line.subjects if limb is norm and about(norm) <= line.topics)
    own = (norm for norm in main if not ((norm.may or norm.must_not) and pack.binds(norm, norm)))
    return next((norm for norm, _ in line.subjects) if pack.field.only_subjects else own, None)


def _rounded(line: Line) -> list[Word]:
    """The unread words, with as many beside them as make a phrase: "its legal duties", and not "its legal"."""
    words, stop = line.account.words, lexicon().stop
    first, last = line.account.unread[0], line.account.unread[-1]
    while first and not words[first].parted and words[first - 1].text in ("as", "in", "so", "to"):
        first -= 1
    if last - first > _SCRAP:  # a long stretch starts where its clause does, if that is near
        first = next((at for at in range(first, max(first - _SCRAP, -1), -1) if not at or words[at].parted), first)
    for word in words[last + 1 : last + 4]:
        is_apart = word.parted or word.start > words[last].end + 1  # as by "each" or "the"
        if is_apart or word.source is not words[last].source or {word.text, words[last].text} & stop == {word.text}:
            break
        last += 1
    return list(words if not first and len(words) - last < _SCRAP else words[first : last + 1])


def _about_words(line: Line, words: list[Word], wording: Wording | None, norm: Norm | None) -> tuple[str, str]:
    said = spoken(words)
    if len(words) == 1 < len(line.words):
        said = f"{said}, in {shortened(line.sentence.text)},"
    if norm and line.reading.pack.field.only_subjects:
        return "unread.subject", f"{norm.title}. {norm.ask} See {shortened(line.sentence.text)}."
    return _about_a_gap(line, [line.account.words[at] for at in line.account.unread]) or _about_their_effect(
        line, said, wording, norm
    )


def _about_a_gap(line: Line, words: list[Word]) -> tuple[str, str] | None:
    blank = [word for word in words if "<blank>" in word.keys]
    if line.note or (blank and "note" in blank[0].text):
        note = shortened(line.note.sentence.text) if line.note else spoken(blank[:1])
        return "unread.blank", f"{note} speaks to the drafter. What should stand in its place?"
    if twice := next((word.quantity for word in words if word.quantity and word.quantity.conflict is not None), None):
        return "unread.figure", f"{shortened(twice.text)} gives two figures. Which is meant?"
    if blank:
        if not blank[0].text.strip("[] "):
            return "unread.blank", f"The box in {shortened(line.sentence.text)} is not ticked. Should it be?"
        return "unread.blank", f"{spoken(blank[:1])} is not filled in. What should it say?"
    if line.leads_nowhere:
        return "unread.blank", f"Nothing follows {shortened(line.sentence.text)}. What was meant to?"
    return None


def _about_their_effect(line: Line, said: str, wording: Wording | None, norm: Norm | None) -> tuple[str, str]:
    field = line.reading.pack.field.name
    if definition := line.reading.index.defining.get(line.sentence):
        name, is_known = f"“{definition.names[0]}”", line.reading.meanings.of(definition).known_as
        does = f"{said} change what {name} must cover in" if is_known else f"the meaning of {name} take anything from"
        return "unread.definition", f"Does {does} {field}?"
    is_permission = grants(line)
    leave = (each for each in line.account.statements if each.force == "may" and each.side != "other")
    is_in_a_leave = any(line.account.unread[0] in line.account.extent(each) for each in leave)
    if wording and not (is_permission and (is_in_a_leave or "may" in wording.acts)):
        return "unread.narrowing", f"Does {said} narrow {promise(wording)}?"
    if "precedence" in line.names:
        return "unread.precedence", f"Does {said} let other terms override {field}?"
    if is_permission:
        return "unread.permission", f"Does {said} allow more than {line.reading.pack.parts[0]} does?"
    if norm:
        return "unread.subject", f"Is {said} in keeping with {norm.citation} ({named(norm)})?"
    return "unread.sentence", f"Does {said} take anything away from {field}?"


def _about_a_definition(line: Line) -> tuple[str, str, str]:
    meaning = line.shaky[0]
    name, clause = meaning.definition.names[0], meaning.definition.sentence.clause
    said = spoken([meaning.account.words[place] for place in meaning.account.unread])
    place = f"clause {clause.number}" if clause.number else "the definitions"
    used = line.reading.index.terms_in(line.sentence)
    words = next((each[0] for each in used if each[1] in meaning.definition.names), line.sentence.text)
    return "unread.term", f"This rests on “{name}”, as defined in {place}. Does {said} there weaken it?", words
