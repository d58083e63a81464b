"""The pages that take the table's place in the window: Play, Learn, Progress and Set Up."""
