"""A place in the CFR, and a mention of one in a text."""

from clausegraph.domain.base import Frozen


class Citation(Frozen):
    title: int
    part: str
    subpart: str | None = None
    section: str | None = None  # in full: "164.410", "52.204-21"
    appendix: str | None = None  # "II"
    paragraph: tuple[str, ...] = ()

    @property
    def part_name(self) -> str:
        """The part as the mirror, scopes and tickets name it: "45 CFR 164"."""
        return f"{self.title} CFR {self.part}"

    @property
    def is_chapter(self) -> bool:
        """Title 41's parts are numbered like 60-1, so the customary "41 CFR Part 60" names a chapter of them."""
        return self.title == 41 and self.part.isdecimal() and int(self.part) >= 50 and not self.section

    @property
    def is_uncodified(self) -> bool:
        """The military departments and defense agencies publish their own supplements, such as 5352, themselves."""
        return self.title == 48 and self.part.isdecimal() and 5100 <= int(self.part) < 6000

    @property
    def names_a_part(self) -> bool:
        """Whether the eCFR can be asked for its part."""
        return not (self.is_chapter or self.is_uncodified)

    def __str__(self) -> str:
        paragraph = "".join(f"({level})" for level in self.paragraph)
        if self.section:
            return f"{self.title} CFR {self.section}{paragraph}"
        subpart = f" Subpart {self.subpart}" if self.subpart else ""
        appendix = f" Appendix {self.appendix}{paragraph}" if self.appendix else ""
        return f"{self.part_name}{subpart}{appendix}"


class Mention(Frozen):
    """A citation as it stands in a text, with what a FAR clause list says beside it."""

    citation: Citation
    start: int
    end: int
    range_end: bool = False  # closes a range that the previous mention opens
    title: str | None = None
    date: str | None = None  # "2021-11"
    alternate: str | None = None
    alternate_date: str | None = None
    deviation: bool = False
    selected: bool | None = None  # False behind an unticked box, None behind an unreadable one


def section_of(citation: Citation | str | None) -> str:
    return str(citation).partition("(")[0]
