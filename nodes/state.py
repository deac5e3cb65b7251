"""What a thread's checkpoints hold. Wording is never here, only the salted hashes that address it."""

from typing import Literal, NotRequired, TypedDict


class State(TypedDict):
    analysis: str
    position: int  # of the clause or requirement
    note: NotRequired[str]  # what the last node did, for the history
    flags: NotRequired[str]  # findings of `sanitize`
    hits: NotRequired[str]
    precedents: NotRequired[str]
    result: NotRequired[str]
    claim: NotRequired[str]  # the model's answer, until `verify` has judged it
    errors: NotRequired[str]  # what `verify` found, while the model may still try again
    attempts: NotRequired[int]
    reopened_from: NotRequired[str]  # the thread whose result a reviewer questions
    status: NotRequired[str]  # how the thread ended


class Update(TypedDict, total=False):
    note: str
    flags: str
    hits: str
    precedents: str
    result: str
    claim: str
    errors: str
    attempts: int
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
