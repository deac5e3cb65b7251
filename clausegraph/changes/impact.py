"""Which items of an analysis an amendment bears on."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from clausegraph.analysis.requirements import check_requirement
from clausegraph.cfr.library import Library, NotLoaded
from clausegraph.changes.amendments import Amendments, rests_on
from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Requirement, Setting
from clausegraph.domain.regulation import Absence, Copy
from clausegraph.domain.report import Item
from clausegraph.rules.clauses import check_clause
from clausegraph.rules.governing import find_governing
from clausegraph.rules.index import Index
from clausegraph.rules.packs import Pack

Texts = Mapping[str, Copy | Absence]


@dataclass(frozen=True)
class Impact:
    index: Index
    setting: Setting
    packs: Mapping[str, Pack]

    def affected(self, items: Iterable[Item], old: Texts, new: Texts) -> list[Item]:
        """Those that quote or cite an amended section, and those that the rules judge differently under the new text.

        The second test finds a new paragraph that governs what nothing did before, and a threshold kept elsewhere.
        """
        amendments = Amendments({part: (old[part], new[part]) for part in old})
        if not amendments:
            return []
        before, after = Library(None, old.values()), Library(None, new.values())
        return [
            item
            for item in items
            if amendments.touching(rests_on(item.subject, item.result))
            or self._judge(item.subject, before) != self._judge(item.subject, after)
        ]

    def _judge(self, subject: Clause | Requirement, library: Library) -> object:
        while True:
            try:
                if isinstance(subject, Clause):
                    hits = find_governing(subject, self.index, self.setting, library, self.packs)
                    result = check_clause(subject, hits, self.index, self.setting, library, self.packs)
                else:
                    result = check_requirement(subject, self.index, self.setting, library, self.packs)
                return result.verdict, {(f.code, f.citation) for f in result.findings if f.kind != "note"}
            except NotLoaded as wanted:
                if wanted.earlier:
                    library.add_earlier(wanted.part, ())
                else:
                    library.add(Absence(part=wanted.part, reason="skipped", detail="the analysis did not read it"))
            except Exception:  # equal to nothing, so the item gets a thread, where a failure becomes a ticket
                return object()
