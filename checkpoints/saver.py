"""The stock Postgres saver, with its writes gathered across threads.

The tables and all reading are the stock saver's. A write still returns only after its commit.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint import base
from langgraph.checkpoint.base import ChannelVersions, Checkpoint, CheckpointMetadata, CheckpointTuple
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from clausegraph.store.database import Pool
from clausegraph.store.writer import Writer


class GatheringSaver(AsyncPostgresSaver):
    def __init__(self, pool: Pool, writer: Writer | None = None, unstarted: Iterable[str] = ()) -> None:
        """`unstarted` names threads known to have no checkpoint, which spares a query for each."""
        # State is strings and numbers, so no class of ours need be allowed, and none can go stale by moving.
        super().__init__(pool, serde=JsonPlusSerializer(allowed_msgpack_modules=None))
        self._writer = writer or Writer(pool)
        self._unstarted = set(unstarted)

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        if config["configurable"]["thread_id"] in self._unstarted:
            return None
        return await super().aget_tuple(config)

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        place = config["configurable"]
        thread, namespace = place["thread_id"], place["checkpoint_ns"]
        self._unstarted.discard(thread)
        values = checkpoint["channel_values"]
        inline = {name: v for name, v in values.items() if v is None or isinstance(v, str | int | float)}
        changed = {name: new_versions[name] for name in values.keys() - inline.keys() if name in new_versions}
        for blob in self._dump_blobs(thread, namespace, values, changed):
            self._writer.add("blobs", blob)
        key = (thread, namespace, checkpoint["id"])
        stored = {**checkpoint, "channel_values": inline}
        details = base.get_serializable_checkpoint_metadata(config, metadata)
        self._writer.add("checkpoints", (*key, place.get("checkpoint_id"), stored, details), key)
        await self._writer.commit()
        return {"configurable": {"thread_id": thread, "checkpoint_ns": namespace, "checkpoint_id": checkpoint["id"]}}

    async def aput_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        place = config["configurable"]
        key = (place["thread_id"], place["checkpoint_ns"], place["checkpoint_id"], task_id)
        for write in self._dump_writes(*key, task_path, writes):
            self._writer.add("writes", write, (key, write[5]))
        await self._writer.commit()

    def get_next_version(self, current: str | None, channel: None) -> str:
        """The stock version, a counter and a random tail, in a quarter of the bytes that every checkpoint repeats."""
        count, _, tail = super().get_next_version(current, channel).partition(".")
        return f"{count[-6:]}.{tail[-6:]}"
