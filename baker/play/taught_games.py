"""Which game of the course stands for each game. The first message of a game needs that too."""

from baker.engine import GAMES, Build, Rules

RULES_CHAPTER = "rules"  # the id of each course's first chapter


def taught_game(rules: Rules) -> Rules:
    """The game of the course that is most like this one."""
    if not GAMES[rules.id].cells:
        return GAMES["bakers-dozen"]
    return GAMES["bakers-game" if rules.build is Build.SAME_SUIT else "freecell"]
