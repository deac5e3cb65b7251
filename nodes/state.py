"""What a thread's checkpoints hold. Wording is never here, only the salted hashes that address it."""

from typing import Literal, NotRequired, TypedDict

from runtime.services import Place


class Update(TypedDict, total=False):
    """What a node may write."""

    note: str  # what the last node did, for the history
    flags: str  # findings of `sanitize`
    hits: str
    topics: str  # the retrieved sections that have a history, one a line
    result: str
    claim: str  # the last consultation: what the model was shown, and its claim
    errors: str  # what `verify` found, while the model may still try again
    status: str  # how the thread ended


class State(Place, Update):
    reopened_from: NotRequired[str]  # the thread whose result a reviewer questions


class Pause(TypedDict):
    """The value of every `interrupt()`.

    A resume carries no answer. It only tells the node to look at the database again, so a resume
    that is stray, repeated or malformed can neither decide anything nor spoil the thread.
    """

    status: Literal["blocked", "needs_fact", "needs_review"]
    tickets: NotRequired[list[str]]
    fact: NotRequired[str]
    result: NotRequired[str]
