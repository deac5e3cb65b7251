"""Rewrites each built-in pack's weights from its examples.

uv run --group training python -m training
"""

from pathlib import Path

from clausegraph.rules.packs import load_packs
from clausegraph.rules.packs.loader import WEIGHTS
from clausegraph.rules.terms.features import features_of
from training.examples import FOLDER, examples_of
from training.fit import fit

for pack in load_packs(None).values():
    if (FOLDER / f"{pack.name}.txt").exists():
        examples = examples_of(pack)
        weights = fit(pack, examples, features_of([each.text for each in examples], pack))
        weights.save(Path(pack.path, WEIGHTS))
        print(f"{pack.name}: {len(examples):,} examples, {len(weights.rows):,} features")
