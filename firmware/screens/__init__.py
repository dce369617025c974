"""The screens that belong to no game.

A step number names a screen in a save, so it never changes. Steps below 32 are these, 32 to 63
belong to the open game, and the rest to its mode; each of those packages has a `SCREENS` too.
"""

HOME = 1
MENU = 2
SETTINGS = 3
LANGUAGE = 4
ABOUT = 5
NAMES = 6
NAME = 7
CONTINUE = 8
REPLACE = 9
DISCARD = 10
CODE = 11
FILED = 12
HISTORY = 13
BEST = 14
PAST_GAME = 15
SELF_TEST = 16

SETUP = FIRST_OF_GAME = 32
RULES = 33

FIRST_OF_MODE = 64  # where a new match starts
MATCH_MENU = 65

SCREENS = {
    HOME: "home.Home",
    MENU: "home.Menu",
    CONTINUE: "home.Continue",
    SETTINGS: "settings.SettingsList",
    LANGUAGE: "settings.Language",
    SELF_TEST: "selftest.SelfTest",
    ABOUT: "about.About",
    NAMES: "naming.Names",
    NAME: "naming.Keyboard",
    REPLACE: "leaving.Replace",
    DISCARD: "leaving.Discard",
    CODE: "code.Code",
    FILED: "filed.Filed",
    HISTORY: "history.Overview",
    BEST: "history.Best",
    PAST_GAME: "history.PastGame",
}
