"""The board reader. It lists the readings of a text, and accepts one only if it has no rival.

1. `other_programs` rewrites JSON and Freecell Solver's display as labelled lines. `margin` and
   `bars` show where the columns begin.
2. `scanner` gives each line a role, with `labels` and `lines`. `section_builder` starts a section
   at each label.
3. `sections` lists the ways to divide the lines among the cells, the foundations and the tableau,
   with `claims`.
4. `tableau` lists the ways to make a game's columns of the tableau's lines, with `grid`.
5. `readings` combines those two lists, adds cards that may lack a label, and keeps the best.
"""
