"""The sentences that may supply a required term in words that the pack does not know. They only cause questions."""

from clausegraph.language.lexicon import terms
from clausegraph.language.weights import weight
from clausegraph.rules.field import Field, is_operative
from clausegraph.rules.packs import Norm
from clausegraph.rules.packs.grammar import about, is_a_form
from clausegraph.rules.packs.schema import Limb
from clausegraph.rules.reading import Line

_ALIKE = 3  # words


def candidates(field: Field, norm: Norm, limb: Limb) -> list[Line]:
    """The likeliest first."""
    reading, subject = field.reading, about(limb)
    if subject:
        inside = set(field.every_line)
        found = [
            line
            for line in reading.every_line
            if (
                _may_be(line, norm, limb, subject)
                if line in inside
                else subject <= (line.context if is_a_form(limb) else line.names)
            )
            or _points_to(line, norm)
            if is_a_form(limb) or (is_operative(line) and not _only_defines(line))
        ]
        found = [line for line in found if subject <= line.implied] or found  # the others are only a last resort
    else:  # a norm with only a question: show what is nearest
        found = [line for line in reading.every_line if line.sentence.clause.kind != "heading"]
    own = frozenset(terms(f"{limb.ask} {norm.title}"))
    return sorted(found, key=lambda line: -weight(own & line.terms))


def _only_defines(line: Line) -> bool:
    return line.defines or "other terms have their legal meaning" in line.names


def _may_be(line: Line, norm: Norm, limb: Limb, subject: frozenset[str]) -> bool:
    """A sentence on the subject may, unless all that it says of it was read as another required term."""
    required = [each for each in line.norms if each in line.reading.pack.required]
    if subject <= line.names:
        is_sibling = norm in required and not limb.only_with
        return bool(limb.gives) or not required or is_sibling or bool(line.account.unread)
    if subject <= line.implied:
        return True
    if is_a_form(limb) and subject <= line.context and not required:  # its label may have been taken for a heading
        return True
    if required or not line.account.unread:
        return False
    # Of a sentence that is on no known subject, only its clause so far or its words can say what it is about.
    is_adrift = not any(each in line.reading.pack.required for each, _ in line.subjects)
    is_alike = len(line.reading.grammar.own_words[norm.id] & line.terms) >= _ALIKE + (not is_adrift)
    goes_on = not subject.isdisjoint(line.names) or (is_adrift and not line.account.proved)
    return is_alike or (goes_on and subject <= line.context)


def _points_to(line: Line, norm: Norm) -> bool:
    """Whether it may take the term in by citing the paragraph that prescribes it, or a run of paragraphs there."""
    if "takes in" not in line.names or line.norms:
        return False
    sentence = line.sentence
    cited = (each.citation for each in sentence.clause.citations if sentence.start <= each.start < sentence.end)
    places = (each.model_copy(update={"paragraph": each.paragraph[:-1]}) if each.paragraph else each for each in cited)
    return any((each.section or each.appendix) and norm.citation.startswith(str(each)) for each in places)
