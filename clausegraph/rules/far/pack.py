"""The FAR pack, and those of its phrases that only flow-downs ask for."""

from clausegraph.cfr.library import derived
from clausegraph.language.phrases import Phrasebook
from clausegraph.rules.packs import Pack, grammar_of, load_packs

PACK = "far"
# Phrases that point to clauses, and those that say more nearly which are meant.
POINTERS = ("the flow-downs", "a clause", "a paragraph", "several lists")
NEARER = ("the clauses ahead", "the DFARS clauses", "the clauses of a section", "no flow-down")
TEST = "only if "  # opens the name of a phrase by which the FAR limits a flow-down


def far_pack() -> Pack:
    return load_packs(None)[PACK]


def phrasebook() -> Phrasebook:
    pack = far_pack()
    own = (name for name in pack.phrases if name[0].isdecimal() or name.startswith(TEST))
    wanted = [*POINTERS, *NEARER, "a word of a heading", "of solicitations", "no limit", *own]
    return derived(("far", pack.version), lambda: Phrasebook(grammar_of(pack).shared.phrases | pack.phrases, wanted))
