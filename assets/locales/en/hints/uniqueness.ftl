avoidable-name = Avoidable Rectangle Type { $number }
avoidable-nudge = The puzzle has only one solution, and none of { $cells } is a given. What must they avoid?
avoidable-rectangle = { $cells } form a rectangle, with two cells in each { $units } that it touches.
avoidable-no-givens = No corner is a given: { $placed } were placed while solving.
the-placed = the { $placed }
avoidable-were = { $cell } were { $digit }
avoidable-swap = If { $supposed }, you could swap { $digits } in all four corners and get a second solution. The puzzle has just one, so that is a contradiction.

bug-nudge = Count the candidates in each of <focus cue>the empty cells</focus>. One is not like the others.
bug-exception = Every empty cell has two candidates, except { $cell }, which can be { $digits }.
bug-three-places = { $row } has three places for its { $digit }: { $spots }. Without the one in { $cell }, every candidate would appear exactly twice in its { $units }.
bug-suppose = Suppose { $cell } is not { $digit }. Take a solution, and switch each of these cells to its other candidate. Each digit just moves to its other place in each { $units }, which gives a second solution.
bug-reason = The puzzle has just one, so that is a contradiction: { $cell } is { $digit }.

deadly-nudge = The puzzle has only one solution. What must { $cells } avoid?
deadly-shape =
    { $cells } form a { $is_rectangle ->
        [yes] rectangle
       *[no] loop
    }, with two cells in each { $units } that it touches. { $has_marks ->
        [yes] Each cell could be { $digits }.
       *[no] Each cell could be { $digits }, going by the filled cells alone.
    }
deadly-swap = If they held only { $digits }, you could swap the two digits and get a second solution. The puzzle has just one, so that cannot happen.

rectangle-name =
    { $is_rectangle ->
        [yes] Unique Rectangle Type { $number }
       *[no] Unique Loop Type { $number }
    }

rectangle-gist = { $cells } cannot all be { $digits }.
so-cannot-be = So { $cells } cannot be { $digits }.
rectangle-subset = That is one cell of { $house } that must be { $extras }. In the same { $noun }, { $partners } can only be { $own }.
rectangle-other-cell = No other cell of { $house } can have one.
rectangle-watcher = No cell that sees all of { $cells } can have one.
rectangle-used-up = That makes { SPELL($count) } cells for the { SPELL($count) } digits { $all }, which uses them all up.
rectangle-locked = So one of { $guardians } is { $digit }. If the other were { $other }, { $contradiction }
rectangle-diagonal = If { $tried } were { $digit }, then { $bare } would both be { $other }, and { $lines } would need its { $digit } in { $opposite }.
rectangle-diagonal-reason = Then { $contradiction } The same happens if { $opposite } is { $digit }.
rectangle-hidden = If { $corner } were { $other }, those { $digit }s would go in { $sides }. { $opposite } sees both, so it would be { $other }.
rectangle-hidden-reason = Then { $contradiction }
rectangle-guardians = { $bare } can only be { $digits }. It is up to { $guardians } to hold another digit, which can only be { $extras }.
rectangle-contradiction = all { SPELL($count) } cells would hold only { $digits }: a contradiction.
