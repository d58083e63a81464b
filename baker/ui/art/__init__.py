"""Every picture in the window: cards, tables, slots and icons."""
