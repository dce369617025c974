"""Where the guild cards are: the deck, the discards and the hands."""

from engine.chance import Chance
from engine.masons.box import of_edition

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FIRST_HAND = 6


class Guild:
    def __init__(self, code: int, used: int, *piles: bytes) -> None:
        """`piles` are the deck with its top card last, the discards, and each hand in order."""
        self.chance = Chance(code, b"masons", used)
        self.deck = list(piles[0])
        self.discards = list(piles[1])
        self.hands = [list(hand) for hand in piles[2:]]

    @staticmethod
    def dealt(code: int, players: int, copies: bytes, edition: int) -> "Guild":
        cards = [bytes((card,)) * of_edition(both, edition) for card, both in enumerate(copies)]
        guild = Guild(code, 0, b"", b"".join(cards), *[b""] * players)
        for player in range(players):
            guild.draw(player, FIRST_HAND)
        return guild

    def draw(self, player: int, count: int) -> None:
        """Fewer, if all other cards are in the hands."""
        hand = self.hands[player]
        for _ in range(count):
            if not self.deck:
                self.deck, self.discards = self.discards, []
                self.chance.shuffle(self.deck)
            if self.deck:
                hand.append(self.deck.pop())
        hand.sort()

    def snapshot(self) -> "list[Any]":
        piles = [self.deck, self.discards] + self.hands
        return [self.chance.used] + [bytes(pile) for pile in piles]
