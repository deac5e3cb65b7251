"""The one reader of legal sentences, used on contracts and regulations alike.

Text becomes tokens (`lexicon`), figures are lifted out (`quantities`), and each sentence is cut into statements
(`reader`). The words that it knows are data: `grammar.yaml` and `vocabulary.yaml`.
"""
