from clausegraph.domain.contract import Glossary, Party
from clausegraph.language.lexicon import names_of, terms


def test_a_contracts_own_names_stand_for_roles_and_things():
    glossary = Glossary(
        parties=(Party(names=("Access Records",), role="business associate"),),
        definitions={"Member Files": "any protected health information that Vendor holds"},
    )
    assert terms("Access Records keeps Member Files", names_of(glossary)) == terms("the business associate retains PHI")
