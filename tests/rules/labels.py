"""A case's label is a verdict, "paused", the fact that is asked for, or one of these properties."""

from pathlib import Path

from clausegraph.domain.result import CLEARANCES, FAULTS


def allows(label, found):
    if label == "not cleared":
        return found not in {*CLEARANCES, "not_checked"}
    if label == "not accused":
        return found not in FAULTS
    return found in FAULTS if label == "accused" else found == label


def grouped(name):
    """The lines of a file beside this one, under each of its [headings]."""
    groups = Path(__file__).with_name(name).read_text("utf-8").split("\n\n")[1:]
    return {heading.strip("[]"): texts for heading, *texts in map(str.splitlines, groups)}
