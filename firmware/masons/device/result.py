"""The ranking, with the cards left in hand where they break a tie."""

from firmware.widgets.listing import Row
from firmware.widgets.ranking import Ranking


class Result(Ranking):
    TEXTS = "masons"

    def dress(self, row: Row, player: int) -> None:
        game = self.match.game
        if game.points.count(game.points[player]) > 1:
            row.value = self.text.IN_HAND % (len(game.guild.hands[player]), row.value)
