from baker.engine import GAMES


def test_the_help_covers_every_game_and_the_controls(launch):
    player = launch()
    player.keys("F1", "Home")
    assert "Ctrl+Y" in player.dialog.page.toPlainText()
    for rules in GAMES.values():
        player.keys("Down")
        text = player.dialog.page.toPlainText()
        assert all(word in text for word in (rules.name, "\ufffc", "Rules", "Strategy", "Origin"))
        assert "{" not in text
