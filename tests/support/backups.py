"""Backing up and restoring, without the commands' own processes."""

from samedeal.store.backup.archive import reading
from samedeal.store.backup.restoring import claimed_for, load
from samedeal.store.backup.saving import save
from samedeal.store.redis.link import RedisLink


async def back_up(url, file, report=lambda done, total: None):
    async with RedisLink(url) as link:
        await save(link, file, report)


async def restore(url, file, report=lambda done, total: None):
    with reading(file) as archive:
        async with RedisLink(url) as link, claimed_for(link, archive):
            await load(link, archive, report)
