cage-report-without-placed = lacks the placed { $digit }
cage-report-has = { $house } has { A($digit) }
cage-report-no-room = no room for { $digit }
cage-report-nothing-fits = nothing fits { $some }
cage-report-only = only { $digits } for { $some }
cage-report-digit-repeats = a digit repeats
count-cells = { $count } { PLURAL($count, "cell", "cells") }
cage-report-sum = { $cells }, sum { $total }

edit-no-region = A { $size } grid has only { SPELL($count) } regions.
edit-cage-too-large = A cage has at most { SPELL($count) } cells.
edit-already-caged = { $cell } is already in { $cage }, and cages cannot overlap.
edit-not-in-line = No row, column or diagonal leads from { $from } to { $to }.
the-noun = the { $noun }
edit-no-twin = The twin of { $cell } would lie off the grid.
edit-pill = A pill grows from the circle to a cell beside it, before the line is drawn.
edit-sum-first = Pick the cells first, then type their sum.
edit-no-clue = There is no clue on { $cell }.
