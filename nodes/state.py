"""What a thread's checkpoints hold. Wording is never here, only the salted hashes that address it."""

from typing import Literal, NotRequired, TypedDict

from runtime.services import Place


class State(Place):
    note: NotRequired[str]  # what the last node did, for the history
    flags: NotRequired[str]  # findings of `sanitize`
    hits: NotRequired[str]
    topics: NotRequired[str]  # the retrieved sections that have a history, one a line
    result: NotRequired[str]
    claim: NotRequired[str]  # the last consultation: what the model was shown, and its claim
    errors: NotRequired[str]  # what `verify` found, while the model may still try again
    reopened_from: NotRequired[str]  # the thread whose result a reviewer questions
    status: NotRequired[str]  # how the thread ended


class Update(TypedDict, total=False):
    note: str
    flags: str
    hits: str
    topics: str
    result: str
    claim: str
    errors: str
    status: str


class Pause(TypedDict):
    """The value of every `interrupt()`.

    A resume carries no answer. It only tells the node to look at the database again, so a resume
    that is stray, repeated or malformed can neither decide anything nor spoil the thread.
    """

    status: Literal["blocked", "needs_fact", "needs_review"]
    tickets: NotRequired[list[str]]
    fact: NotRequired[str]
    result: NotRequired[str]
