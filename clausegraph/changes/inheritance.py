"""What a new draft takes over from the last one."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from clausegraph.contracts.likeness import is_another_contract, phrases_of
from clausegraph.domain.contract import Clause, Contract, SourceFile
from clausegraph.domain.plan import Inherited, Options, Plan

_SAME_EXHIBIT = 0.5  # the share of an exhibit's own phrases that shows it to be in the new files, under whatever name


@dataclass(frozen=True)
class LastDraft:
    """The analysis that a submission follows, less what the user dropped."""

    id: str
    contract: Contract
    options: Options
    plan: Plan
    prime: Contract | None
    exhibits: Sequence[SourceFile]
    answers: dict[str, str]
    drop: Collection[Inherited] = ()

    def options_for(self, given: Options) -> Options:
        kept = {name: getattr(self.options, name) for name in ("scope", "packs", "playbooks") if name not in self.drop}
        return given.model_copy(update={name: getattr(given, name) or value for name, value in kept.items()})

    def exhibits_for(self, contract: Contract) -> list[SourceFile]:
        """Those that the new files do not replace. Beside its successor, an old exhibit could meet a term falsely."""
        if "exhibits" in self.drop or not self.exhibits or is_another_contract(self.contract, contract):
            return []
        new = phrases_of(contract.clauses)
        supplied = _names(contract.clauses) - set(contract.absent_exhibits)

        def is_replaced(file: SourceFile) -> bool:
            clauses = [clause for clause in self.contract.clauses if clause.file == file.name]
            others = [clause for clause in self.contract.clauses if clause.file != file.name]
            own = phrases_of(clauses) - phrases_of(others)
            return bool(_names(clauses) & supplied) or len(own & new) > _SAME_EXHIBIT * len(own)

        return [file for file in self.exhibits if not is_replaced(file)]

    def lapsed_packs(self, plan: Plan) -> list[str]:
        """The packs that the last draft called for by itself, and this one does not."""
        return sorted({use.name for use in self.plan.packs} - {*self.options.packs, *(use.name for use in plan.packs)})


def _names(clauses: Iterable[Clause]) -> set[str]:
    return {name for clause in clauses for name in (clause.file, clause.exhibit) if name}
