effect-digits-from-cells = { $digits } from { $cells }
cannot-be = { $cells } cannot be { $digits }
effect-place = place { $placed }
effect-remove = remove { $removals }
effect-note = note that { $sum }
effect-rule-out = rule out { $combinations } for { $cells }

step-goes-through = It goes through { $count } { PLURAL($count, "cell", "cells") }.
step-outline =
    { $is_readable ->
        [yes] The full proof is long: about { $words } words.
       *[no] No person could be asked to follow the full proof: about { $words } words.
    }

can-only-be = { $cells } can only be { $digits }
premises-cells = { SPELL($count) } cells
premises-places = { $houses } can have { $digits } only in { $places }

rest-of = the rest of { $place }
removals-marks = marks
removals-all-of-digit = { $digit }s
removals-ruled-out = remove all the { $marks } that this rules out
removals-keep-only = keep only { $clauses }

story-remove = remove { $digits } from { $place }
story-cannot-have = { $place } cannot be { $digits }
story-too-long = The proof is too long to show.
story-place-it = place it
