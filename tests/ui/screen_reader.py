"""Prints what a screen reader gets from Baker, as JSON lines. Needs the system's Python.

Each line that it reads is an action to do, as `Press/9 of Clubs`.
"""

import json
import sys

import pyatspi
from gi.repository import GLib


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
    else:
        say("control", f"{card.name}: {card.description}")


def on_announcement(event):
    say("announcement", event.any_data)


def on_order(_source, _condition):
    wanted, name = sys.stdin.readline().strip().split("/")
    part = pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), lambda each: each.name == name)
    if wanted == "grabFocus":
        part.queryComponent().grabFocus()
    else:
        actions = part.queryAction()
        actions.doAction([actions.getName(i) for i in range(actions.nActions)].index(wanted))
    say("done", f"{wanted}/{name}")
    return True


GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN, on_order)
pyatspi.Registry.registerEventListener(on_focus, "object:state-changed:focused")
pyatspi.Registry.registerEventListener(on_announcement, "object:announcement")
say("ready", len(pyatspi.Registry.getDesktop(0)))
pyatspi.Registry.start()
