rule-cage = The digits of a cage differ, and add up to its sum.
broken-total = { $clue } adds up to { $total }
broken-size = { $clue } cannot be made in { $count } { PLURAL($count, "cell", "cells") }
cage-overfull = { $clue } already has { $so_far }, with { $open } { PLURAL($open, "cell", "cells") } to fill
cage-lacks-one = { $clue } needs { $lacking } more, and no unused digit makes that
cage-lacks-several = { $clue } needs { $lacking } more, and no { SPELL($open) } unused digits make that

chess-distance = a { $noun } apart
chess-broken = two { $digit }s { $distance }

rule-disjoint-groups = Cells at the same place in their boxes form a disjoint group, in which no digit repeats.

drawing-point-count = drawing { $number } must have 1 to { $most } points
drawing-too-far = drawing { $number } lies more than { $most } cells outside the grid
drawing-measures = drawing { $number } must be 0 to { $most } cells wide and high, and turned by at most 360 degrees
drawing-text-too-long = drawing { $number } has a text of more than { $most } characters
drawing-colored = { $color } { $noun }
drawn-shape = { PLURAL($count, "shape", "shapes") }
drawn-line = { PLURAL($count, "line", "lines") }
drawn-arrow = { PLURAL($count, "arrow", "arrows") }
drawn-dot = { PLURAL($count, "dot", "dots") }
drawn-circle = { PLURAL($count, "circle", "circles") }
drawn-diamond = { PLURAL($count, "diamond", "diamonds") }
drawn-box = { PLURAL($count, "box", "boxes") }
drawn-text = { PLURAL($count, "text", "texts") }
drawn-cage = { PLURAL($count, "cage", "cages") }
drawn-cell = { PLURAL($count, "cell", "cells") }

negative-neighbors =
    { $has_marks ->
        [yes] neighbors with no { $mark } between them
       *[no] neighbors
    }
negative-consecutive = { $neighbors } cannot differ by 1
negative-ratio = { $neighbors } cannot be a digit and its double
negative-xv = { $neighbors } cannot add up to 5 or 10

setup-region-size = region { $number } has { $cells } { PLURAL($cells, "cell", "cells") }, not { $side }
setup-too-many-clues = there are { $count } clues, and Ninefold takes at most { $most_clues }
setup-no-cells = { A($noun) } has no cells
setup-unit-too-large = { $unit } has more than { SPELL($most) } cells, so a digit would have to repeat
setup-overlapping-cages = { $cell } is in two cages, and overlapping cages are not supported
setup-too-many-drawings = there are { $count } drawings, and Ninefold takes at most { $most_drawings }
rule-jigsaw = Each walled region holds every digit once.
rule-digits = Use the digits 1 to { $highest }.
rule-no-repeats = No digit repeats { $place }.
setup-grid-size = a { $size } grid
setup-jigsaw = jigsaw regions

unit-with-sum = the { $number } { $noun } at { $head }
unit-at = the { $noun } at { $head }

conflict-unfillable = { $clue } cannot be filled
conflict-unfillable-with = { $clue } cannot be filled with its { $placed }
conflict-neighbors = the { $first } in { $cell } is beside { $other }, and { $clause }
conflict-no-neighbors = { $cells } can no longer be neighbors
conflict-repeat = { SPELL($count) } { $digit }s in { $unit }

peers-in-unit = in { $unit }
peers-in-sight = in sight of each other
peers-counting = {" "}(counting { $peers })
peers-same = {" "}(same { $noun })
peers-away = {" "}(a { $noun } away)
peers-by-sharing = by sharing a { $units }
peers-or-by-move = { $ways }, or by a { $noun }
peers-on-clue = they are neighbors on { A($noun) }
peers-joined = { A($noun) } joins them
