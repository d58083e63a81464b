"""The dialogs. Each is imported when it is first opened, to keep the launch quick."""
