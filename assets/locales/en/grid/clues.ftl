clue-joins = { $clue } joins { $first } and { $second }

rule-arrow = The digits along an arrow add up to the number in its circle, and may repeat.
arrow-broken = { $clue } adds up to { $so_far }, not { $circled }
arrow-unreachable = { $clue } cannot make { $circled } from { $so_far } and { $open } { PLURAL($open, "cell", "cells") } more

rule-between = The digits along a between line lie strictly between those in its two circles.
between-broken = { $clue } has { $digit }, which is not between { $low } and { $high }
between-no-room = { $clue } has no room for a digit between { $low } and { $high }

clone-twins = they are twins in a clone
clone-broken = { $clue } has { $one } where its twin has { $other }
rule-clone = The two shapes of a clone have the same letter, and hold the same digits in the same places.

entropic-pair = they are in different groups on an entropic line
entropic-broken = { $clue } has { $one } and { $other }, of one group, within three cells
rule-entropic = Any three cells in a row along an entropic line hold a low digit ({ $low }), a middle one ({ $middle }) and a high one ({ $high }).

rule-diagonal = No digit repeats along a marked diagonal.
rule-extra-region = No digit repeats in a shaded region.

greater-pair =
    { $is_forward ->
        [yes] by the sign, { $to } is lower than { $from }
       *[no] by the sign, { $to } is higher than { $from }
    }
greater-broken = { $clue } says that { $first } is greater than { $second }
rule-greater = A sign between two cells points at the smaller digit.

white-dot-broken = { $clue } joins { $one } and { $other }, which do not differ by 1
rule-white-dot = Digits joined by a white dot differ by 1.
black-dot-broken = { $clue } joins { $one } and { $other }, and neither is twice the other
rule-black-dot = Of digits joined by a black dot, one is twice the other.

rule-little-killer = A little killer outside the grid is the sum of the diagonal that it points along, where digits may repeat.
little-killer-unreachable = { $clue } cannot be made from { $so_far } and { $open } { PLURAL($open, "cell", "cells") } more

rule-lockout = The diamonds of a lockout line differ by { $gap } or more. The digits along it are lower than both, or higher than both.

clue-with-number = { $noun } of { $number }
clue-between = the { $noun } between { $cells }
clue-diagonal = the { $sum } diagonal from { $head }
clue-from = the { $sum } { $noun } from { $head }
clue-in-line = the { $sum } { $noun } in { $line }

rule-difference = A number in a white dot is the difference of the two digits that it joins.
rule-ratio = A number in a black dot is a ratio: one digit is that many times the other.

palindrome-twins = they are twins on a palindrome
palindrome-broken = { $clue } has { $one } from one end where it has { $other } from the other
rule-palindrome = A palindrome reads the same from both ends.

rule-odd = An odd cell holds { $digits }.
rule-even = An even cell holds { $digits }.
parity-broken = { $clue } holds { A($digit) }

quadruple-broken = { $clue } has no room for { $digits }
quadruple-complete = It has its digits.
quadruple-missing = Needs { $digits }
rule-quadruple = Each digit of a quadruple is in one of the four cells round it.

region-sum-broken = { $clue } cannot have the same sum in each of its parts
rule-region-sum = The walls of the boxes cut a region sum line into parts, which all have the same sum.

rule-renban = A renban holds a run of consecutive digits, in any order.
renban-broken = { $clue } cannot reach from { $low } to { $high } in { $length } { PLURAL($length, "cell", "cells") }

rule-sandwich = A sandwich sum outside the grid adds the digits between the 1 and the { $highest } of its line.
sandwich-no-filling = nothing

thermo-pair =
    { $is_forward ->
        [yes] on the thermo, { $to } is higher than { $from }
       *[no] on the thermo, { $to } is lower than { $from }
    }
rule-thermo = Digits rise along a thermo, from its bulb.
thermo-falls = { $clue } falls from { $first } to { $second }
thermo-no-room-between = { $clue } has no room for { $count } { PLURAL($count, "cell", "cells") } between its { $lower } and its { $digit }
thermo-no-room-below = { $clue } has no room for { $count } { PLURAL($count, "cell", "cells") } below its { $digit }
thermo-no-room-above = { $clue } has no room for { $count } { PLURAL($count, "cell", "cells") } above its { $digit }

whisper-broken = { $clue } has { $one } beside { $other }, which are too close
rule-whisper = Neighbors along a whisper differ by { $gap } or more.

rule-x-sum = An X-sum outside the grid adds the first X digits of its line, where X is the first of them.

rule-x = Digits joined by an X add up to 10.
rule-v = Digits joined by a V add up to 5.
xv-broken = { $clue } adds up to { $sum }, not { $total }

shape-off-grid = { $clue } has { $cell }, which is off the { $size } grid
shape-too-long = { $clue } is longer than { $most } cells
shape-revisits = { $clue } passes through { $cell } twice
shape-missing-sum = { $clue } has no sum
shape-missing-number = { $clue } has no number
shape-unwanted-digits = { $clue } takes no digits
shape-not-a-corner = { $clue } must be the four cells round a corner
shape-digit-count = { $clue } needs one to four digits
shape-digit-too-large = { $clue } has a digit that a { $size } grid lacks
shape-missing-twin = { $clue } needs as many twins as cells
shape-unwanted-sum = { $clue } takes no sum
shape-missing-circle = { $clue } has no circle
shape-unwanted-circle = { $clue } takes no circle
shape-circle-too-large = { $clue } has a circle of more than three cells
shape-missing-line = { $clue } has no line
shape-not-one-cell = { $clue } must be one cell
shape-not-an-edge = { $clue } must join two cells that share an edge
shape-too-short = { $clue } needs two cells or more
shape-not-diagonal = { $clue } must run along a diagonal
shape-not-row-or-column = { $clue } must be a whole row or column, in order
