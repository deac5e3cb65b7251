"""Invented regulations: title 35 is reserved, and these "FAR" clauses borrow only real numbers."""

from datetime import date

from clausegraph.contracts.read import clause_list, read_contract
from clausegraph.domain.contract import SourceFile
from clausegraph.domain.plan import Setting
from clausegraph.rules.references.check import check_references
from tests.support.library import copies_of, library_of, part_xml

DEFINITIONS = [
    "<I>Beekeeper</I> means a person who keeps one or more hives.",
    "<I>Raw honey</I> means honey that has not been heated.",
]
INSPECTIONS = [
    "(a) <I>Access.</I> A beekeeper must admit an inspector to every apiary during daylight.",
    "(b) <I>Mite counts.</I> The inspector must count varroa mites in a brood sample and sign a tally sheet.",
    "(c) <I>Quarantine.</I> (1) A colony with foulbrood must be sealed and placed under quarantine.",
    "(2) Quarantine ends when a laboratory clears the colony of foulbrood spores.",
    "(d) [Reserved]",
]
LABELS = [
    "(a) Each jar of honey must bear a label with its floral source and net weight.",
    "(b) A label must be printed in waterproof ink, and the jar sealed.",
]
TRANSPORT = ["(a) Hives must be strapped and netted for transport by road.", "(b) Transport must pause at noon."]
FEES = ["(a) A registration fee is payable each spring.", "(b) Fees are refunded if registration is refused."]

APIARIES = part_xml(
    "10",
    {
        "10.1 Definitions.": DEFINITIONS,
        "10.2 Apiary inspections.": INSPECTIONS,
        "10.3 Registration fees.": FEES,
        "10.4 Honey labels.": LABELS,
        "10.5 [Reserved]": [],
        "10.7 Transport of hives.": TRANSPORT,
    },
)
OLD_APIARIES = part_xml(
    "10",
    {
        "10.1 Definitions.": DEFINITIONS,
        "10.2 Apiary inspections.": [
            INSPECTIONS[0],
            "(e) The inspector must count varroa mites in a brood sample and sign a tally sheet.",
        ],
        "10.3 Labelling of jars.": LABELS,
        "10.6 Transport of hives.": TRANSPORT,
    },
)
MARKETS = part_xml("11", {"11.1 Definitions.": ["<I>Stall</I> means a place of sale.", "<I>Comb</I> means wax cells."]})


def far_clause(title, dated, *paragraphs, alternate=""):
    body = "".join(f"<P>{paragraph}</P>" for paragraph in paragraphs)
    extract = f"<EXTRACT><HD1>{title} ({dated})</HD1>{body}</EXTRACT><HD3>(End of clause)</HD3>"
    return ["As prescribed in 3.100, insert the following clause:", extract, *([alternate] if alternate else [])]


def _clauses(number, entries):
    sections = {f"{n} {title}.": far_clause(title, dated, *text) for n, (title, dated, *text) in entries.items()}
    if number == "52":
        sections["52.203-1 Lantern Upkeep."] = far_clause(
            "Lantern Upkeep",
            "SEPT 2019",
            "(a) The Contractor shall trim every wick.",
            "(b) <I>Spare chimneys.</I> The Contractor shall stock two.",
            alternate="<I>Alternate I</I> (MAR 2020). As prescribed in 3.100, delete paragraph (b).",
        )
        sections["52.203-2 [Reserved]"] = []
    return part_xml(number, sections, title=48)


def _passes_down(where):
    return f"(b) <I>Subcontracts.</I> The Contractor shall insert the substance of this clause in {where}."


_DUTY = "(a) The Contractor shall keep the harbour bell polished, oil its clapper weekly and log each ringing at dusk."
FAR = _clauses(
    "52",
    {
        "52.203-3": ("Harbour Bell Care", "JAN 2017", _DUTY, _passes_down("all subcontracts")),
        "52.203-4": ("Rope and Tackle Standards", "NOV 2021", "(a) Use hemp.", _passes_down("all subcontracts")),
        "52.203-5": (
            "Tide Table Reporting",
            "JUN 2020",
            "(a) Report tides.",
            _passes_down(
                "subcontracts that exceed the threshold specified in FAR 3.200(a) on the date of subcontract award"
            ),
        ),
        "52.203-6": ("Gull Deterrence", "JUN 2020", "(a) Shoo.", _passes_down("subcontracts for work on a pier")),
        "52.203-7": ("Fog Signals", "JUN 2020", "(a) Sound.", _passes_down("subcontracts valued at or above $40,000")),
        "52.203-8": ("Buoy Painting", "JUN 2020", "(a) Paint.", _passes_down("all subcontracts")),
        "52.203-9": ("Anchor Stowage", "JUN 2020", "(a) Stow the anchor."),
        "52.212-5": (
            "Terms for Commercial Products",
            "JUN 2020",
            "(a) The Contractor shall comply with these clauses, which are incorporated in this contract:",
            "(1) 52.203-3, Harbour Bell Care (JAN 2017).",
            "(b) Only these go in a subcontract for commercial products, as required by the clause-",
            "(1) 52.203-3, Harbour Bell Care (JAN 2017).",
            "(2) 52.203-7, Fog Signals (JUN 2020).",
        ),
        "52.244-6": (
            "Commercial Subcontracting",
            "OCT 2025",
            "(a) The Contractor shall put these in subcontracts for commercial products:",
            "(1) 52.203-3, Harbour Bell Care (JAN 2017).",
            "(2) 52.203-4, Rope and Tackle Standards (NOV 2021) (41 U.S.C. 1).",
            "(3) 52.203-7, Fog Signals (JUN 2020), if flow down is required in accordance with paragraph (b) of it.",
            _passes_down("subcontracts awarded under this contract"),
        ),
    },
)
DFARS = _clauses(
    "252",
    {
        "252.203-7001": ("Signal Flags", "JAN 2023", "(a) Fly them."),
        "252.244-7000": (
            "Limits on Commercial Subcontracts",
            "NOV 2023",
            "(a) The Contractor shall not include any other clause in subcontracts for commercial products, unless it "
            "is one of those named for that purpose in paragraph (z)(1) of the clause at FAR 52.244-6, as applicable.",
            _passes_down("all subcontracts, including subcontracts for commercial products"),
        ),
    },
)
COMMERCIAL = part_xml("12", {"12.301 Clauses.": ["(d) Other clauses.", "(1) Insert 52.203-9 as prescribed."]}, title=48)


def thresholds(amount="$250,000"):
    return part_xml("3", {"3.200 Tides.": [f"(a) Tide reports are due under contracts over {amount}."]}, title=48)


def library(*more, history=False):
    held = library_of(APIARIES, MARKETS, FAR, DFARS, COMMERCIAL, thresholds(), *more)
    if history:
        held.add_earlier("35 CFR 10", copies_of(OLD_APIARIES, date(2019, 1, 1)))
    return held


def clause(text, heading="", **fields):
    return clause_list([{"text": text, "heading": heading}], "test").clauses[0].model_copy(update=fields)


def contract(*clauses, title="AGREEMENT"):
    text = "\n\n".join([title, *(f"{number}. {words}" for number, words in enumerate(clauses, 1))])
    return read_contract([SourceFile(name="contract.txt", content=text.encode())])


def check(text, held=None, heading="", scope=(), **fields):
    return check_references(clause(text, heading, **fields), Setting(scope=scope), held or library())


def raised(references):
    return [(finding.kind, finding.code) for finding in references.findings]


def applied(text, finding):
    assert text.count(finding.clause_words) == 1
    assert finding.clause_words.count(finding.edit.old) == 1
    return text.replace(finding.clause_words, finding.clause_words.replace(finding.edit.old, finding.edit.new))
