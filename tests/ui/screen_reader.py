"""Prints what a screen reader gets from Baker, as JSON lines. Needs the system's Python."""

import json

import pyatspi


def say(kind, value):
    print(json.dumps([kind, value]), flush=True)


def on_focus(event):
    if not event.detail1:
        return
    card = event.source
    if card.getRoleName() == "list item":
        piles = card.parent.parent
        say("table", {pile.name: [each.name for each in pile] for pile in piles})
        say("focus", card.name)


def on_announcement(event):
    say("announcement", event.any_data)


pyatspi.Registry.registerEventListener(on_focus, "object:state-changed:focused")
pyatspi.Registry.registerEventListener(on_announcement, "object:announcement")
say("ready", len(pyatspi.Registry.getDesktop(0)))
pyatspi.Registry.start()
