"""Choosing the game and the seed of a new table."""

from samedeal.engine.errors import RuleError
from samedeal.engine.games import GAMES, game_named
from samedeal.engine.shuffle import clean_seed
from samedeal.model.deals import Deal
from samedeal.play.deals.pool import Pool
from samedeal.play.searches import jobs
from samedeal.play.searches.line import Need
from samedeal.play.searches.processes import Searches
from samedeal.settings import Settings
from samedeal.words import refusal, refusal_for
from samedeal_protocol import Code


def checked_game(game: str) -> str:
    """Raises `Refused` unless the game exists."""
    return checked_choice(game, None)[0]


def checked_choice(game: str, seed: str | None) -> tuple[str, str | None]:
    """Raises `Refused` unless the game exists and the seed, if any, is usable."""
    try:
        return game_named(game).id, None if seed is None else clean_seed(seed)
    except RuleError as error:
        raise refusal_for(Code.BAD_REQUEST, error) from error


def check_offered(game: str, settings: Settings) -> None:
    """Only what is new is refused: tables, results and links of any game still open."""
    if game not in settings.games:
        raise refusal(Code.BAD_REQUEST, "game_not_offered")


async def is_proven_lost(searches: Searches, asker: str, game: str, seed: str) -> bool:
    """Raises as `checked_choice` does, and if the server is too busy to search."""
    game, _ = checked_choice(game, seed)
    return await searches.run(asker, Need.LONG, jobs.is_lost, game, GAMES[game].shuffled(seed))


async def new_deal(
    pool: Pool, asker: str, game: str, typed_seed: str | None, difficulty: str
) -> Deal:
    """The deal of a seed that someone typed, or else one from the pool."""
    if typed_seed is not None:
        return Deal(game=game, deck=GAMES[game].shuffled(typed_seed), seed=typed_seed, known=True)
    return secret_deal(game, await pool.take(asker, game, difficulty), difficulty)


def secret_deal(game: str, seed: str, difficulty: str) -> Deal:
    deck = GAMES[game].shuffled(seed)
    return Deal(game=game, deck=deck, seed=seed, known=False, difficulty=difficulty)
