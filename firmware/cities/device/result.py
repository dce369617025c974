"""The players with their points, during the game and after it. Each row opens that city."""

from firmware.cities.device.steps import VISIT
from firmware.widgets.listing import ListScreen, Row
from firmware.widgets.ranking import Ranking


class Result(Ranking):
    TEXTS = "cities_device"

    def dress(self, row: Row, player: int) -> None:
        row.act = lambda: self.session.open(VISIT, player)
        row.hint = self.text.VISIT


class Standings(ListScreen):
    TEXTS = "cities_device"

    def title(self) -> "tuple[str, str]":
        return self.text.STANDINGS, self.session.texts("cities").VARIANTS[self.match.variant]

    def build_rows(self) -> "list[Row]":
        rows = []
        for player, score in enumerate(self.match.scores()):
            name = self.session.name(self.match.seats[player])
            rows.append(self.link(name, VISIT, player, value=str(score)))
            rows[-1].hint = self.text.VISIT
        return rows
