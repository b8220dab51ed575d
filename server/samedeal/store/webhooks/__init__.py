"""Each club's webhook, how its last posts went, and which tries have been made."""

import msgspec

from samedeal.model.webhooks import Delivery, Webhook
from samedeal.store import keys
from samedeal.store.redis.link import RedisLink
from samedeal.store.redis.replies import as_json


class WebhookStore:
    def __init__(self, link: RedisLink) -> None:
        self._link = link

    async def read(self, club_id: str) -> Webhook | None:
        found = await self._link.call("HGET", keys.webhook(club_id), "hook")
        return msgspec.json.decode(found, type=Webhook) if found else None

    async def set(self, club_id: str, hook: Webhook) -> None:
        """Also forgets how the posts to an earlier one went."""
        script_keys = keys.club(club_id), keys.webhook(club_id)
        await self._link.run("webhook_set", script_keys, hook=as_json(hook))

    async def delete(self, club_id: str) -> None:
        await self._link.call("DEL", keys.webhook(club_id))

    async def claim(self, club_id: str, attempt: str, for_ms: int) -> bool:
        """True for only the first caller, who alone may make this try."""
        return bool(
            await self._link.call("SET", keys.post(club_id, attempt), 1, "NX", "PX", for_ms)
        )

    async def note(self, club_id: str, hook: Webhook, delivery: Delivery) -> None:
        await self._link.run(
            "webhook_note",
            [keys.webhook(club_id)],
            since_ms=hook.since_ms,
            field="failure" if delivery.failure else "sent",
            delivery=as_json(delivery),
        )

    async def deliveries(self, club_id: str) -> list[Delivery | None]:
        """The last that arrived, and the last that failed."""
        found = await self._link.call("HMGET", keys.webhook(club_id), "sent", "failure")
        return [each and msgspec.json.decode(each, type=Delivery) for each in found]
