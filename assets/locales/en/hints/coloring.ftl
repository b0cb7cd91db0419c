coloring-house-pair = { $house } can have its { $digit } only in { $one } or { $other }
coloring-digits = { $digit }s
coloring-candidates = candidates
coloring-idea = The idea: find pairs of { $members } of which exactly one is true, and give the sides of each pair opposite colors. Then { $goal }.
coloring-start = Start by marking the { $seed } with { $color }.
coloring-start-again = Start again with two new colors. Mark the { $seed } with { $color }.
coloring-gets = { $reason }, so { $name } gets { $color }.
coloring-two-ways = Exactly one side of each pair is true. So either all of { $first } is true and all of { $second } is false, or the other way around.
coloring-gist = Either all of { $first } is true, or all of { $second } is.

coloring-color = color { $letter }

coloring-multi-nudge = Color one digit twice, starting from each of { $seeds }. The two colorings meet there.
coloring-multi-goal = do it again elsewhere, and see how the two colorings limit each other
coloring-bridge = { $left_seed } and { $right_seed } are both { $how }, so { $color_a } and { $color_c } cannot both be true. One of them is false, which makes its opposite true: { $color_b } or { $color_d }.
coloring-multi-gist = All of { $color_b } is true, or all of { $color_d } is.
coloring-sees-both = { $victims } { PLURAL($victims, "sees", "each see") } both of those colors: { $color_b } in { $left }, and { $color_d } in { $right }.

coloring-trapped = The { $victim } is false if { $first } is true, as it { $first_reason }. It is false if { $second } is true, as it { $second_reason }.
coloring-trapped-reason = One of the two colors is true, and it does not matter which.
coloring-shares-cell = shares its cell with the { $digit }
coloring-shares = shares { $unit } with { $member }
coloring-sees = sees { $member }{ $how }
coloring-in-one-cell = in one cell
coloring-clash = { $one } and { $other } both have { $first }, and are { $place }. If that color were true, both would be: a contradiction.
coloring-clash-gist = { $first } has both { $one } and { $other }, which clash.
coloring-loss = its { $digit } to { $cell }
coloring-emptied = { $options }. If { $first } were true, that cell would lose { $losses }, and have nothing left: a contradiction.
coloring-emptied-gist = { $first } would leave { $cell } no digit.
coloring-nudge = From { $start }, follow one digit through the rows, columns and boxes where it has just two places.
coloring-medusa-nudge = From { $start }, follow the cells with two candidates and the digits with two places.
coloring-trapped-goal = look for a candidate that both colors rule out
coloring-clash-goal = show that one color leads to a contradiction
coloring-false = So all of { $first } is false.
