"""The Play page, and the tour and the calendar behind it."""
