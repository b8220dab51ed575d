"""Tells this worker's connections when to check their token again."""

from typing import Protocol

from samedeal.model.live import News, PlayerChanged


class SignedIn(Protocol):
    def check_again(self) -> None:
        """The player may have been renamed, signed out or banned. Must not wait."""


class TokenWatch:
    def __init__(self) -> None:
        self._connections: dict[str, list[SignedIn]] = {}

    def add(self, player_id: str, connection: SignedIn) -> None:
        self._connections.setdefault(player_id, []).append(connection)

    def remove(self, player_id: str, connection: SignedIn) -> None:
        others = [each for each in self._connections.pop(player_id, ()) if each is not connection]
        if others:
            self._connections[player_id] = others

    def players(self) -> list[str]:
        """Those who are connected to this worker."""
        return list(self._connections)

    def hear(self, news: News) -> None:
        if isinstance(news, PlayerChanged):
            for connection in self._connections.get(news.player, ()):
                connection.check_again()

    def may_have_missed_news(self) -> None:
        for player_id in self._connections:
            self.hear(PlayerChanged(player_id))
