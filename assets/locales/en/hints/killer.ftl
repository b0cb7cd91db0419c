cage-arrangement-rest = With { $victim }, the other cells would need { $needs }.
cage-arrangement-but = But { $reason }.
cage-arrangement-not = Not { $rests }: { $reason }.
cage-arrangement-twins = The same goes for { $others }, with the same candidates.
cage-arrangement-question = Try fitting its sum onto the candidates that are left.

blocked-idea =
    { $is_cell ->
        [yes] { $cage } must leave a digit for { $neighbor }.
       *[no] { $cage } must leave a combination for { $neighbor }.
    }
blocked-second-cage = the second cage
blocked-in-cage = { $ways } in the cage
blocked-in-first = { $ways } in the first
blocked-all =
    { COUNT($digits) ->
        [1] the { $digits }
        [2] both
       *[other] all { SPELL(COUNT($digits)) }
    }
blocked-uses-up = { $neighbor } needs { $needed }, but { $taker } would use up { $all } in { $house }.
blocked-takes = { $neighbor } needs { $needed }, but { $taker } would take { $all } away.
blocked-seen-by-cell = The { $digit } would be in { $ours }, which { $cell } sees.
blocked-seen-by-cage = The { $digit } would be in { $ours }, in sight of { $theirs }, the other cage's only { PLURAL($theirs, "place", "places") } for { A($digit) }.
blocked-question = One of its combinations would take digits that a neighbor needs.
blocked-out = So { $ways } { PLURAL($ways, "is", "are") } out.

cage-title-hidden = Hidden { $left } Cage
cage-title-whole = { $left } Cage
cage-title-rest = Rest of { $total } Cage

sum-question = Which digits can make its sum?
combinations-no-other = No other digit fits.
combinations-neither = Neither combination has { $unused }.
combinations-none = No combination has { $unused }.

cage-hidden = the hidden { $total } cage at { $head }

innies-name =
    { $is_inside ->
        [yes] Innies
       *[no] Outies
    }
single-innie-name =
    { $is_inside ->
        [yes] Single Innie
       *[no] Single Outie
    }

last-cell-question = It has just one cell to fill.

overlap-nudge = In { $house }, all the places left for a digit lie in one cage.
overlap-needs = { $house } needs { $needed }, which { PLURAL($needed, "fits", "fit") } only in { $spots }, inside { $cage }. So that cage must hold { $needed }.
overlap-no-repeat = A cage cannot repeat a digit, so its cells outside { $house } cannot be { $those }.
overlap-lacks = { $ways } { PLURAL($ways, "lacks", "lack") } { $digits }.

parity-question = Which of its cells are odd, and which are even?
parity-known =
    { $cells } { PLURAL($cells, "has", "have") } only { $is_odd ->
        [yes] odd
       *[no] even
    } candidates.
parity-reason =
    With { SPELL($count) } odd { PLURAL($count, "digit", "digits") }, those cells come to an { $is_part_odd ->
        [yes] odd
       *[no] even
    } number. The total, { $total }, is { $is_total_odd ->
        [yes] odd
       *[no] even
    }, so { $last } must be { $is_last_odd ->
        [yes] odd
       *[no] even
    }.

preparatory-purpose = No candidate goes yet, but this will help to narrow down { $cells }.

look-at = Look at { $what }.
cage-full = { $named } has { SPELL($side) } cells, so it holds 1 to { $side }, which make { $total }.
cage-found-earlier = We found { $cage } earlier: { $sum }.
cage-a-hidden = a hidden cage
cage-it = it
cage-rest = The rest of { $named } makes { $working }.
cage-one-cell = { $named } has one cell, so { $sum }.
cage-size = { $named } has { SPELL($size) } cells.
cage-working =
    { COUNT($open) ->
        [1] { $cage } already holds { $held }, so { $open } is { $working }.
       *[other] { $cage } already holds { $held }, so its { SPELL(COUNT($open)) } empty cells make { $working }.
    }
cage-may-repeat = These cells do not all see each other, so a digit may repeat.
cage-the-cage = the cage
cage-this-hidden = this hidden cage
cage-that-total = that { $total }
cage-they = they
cage-limit-blocked = no { $absent }, because of { $blockers }
cage-limit-absent = no candidate { $absent }
cage-must-be = { $subject } must be { $available }.
cage-limited = With { $limits }, { $claim }
cage-no-repeats = no repeats
a-noun = { A($noun) }
cage-all-see = cells that all see each other
cage-no-repeats-in = no repeats in { $place }
cage-struck = { $ways } { PLURAL($ways, "was", "were") } ruled out earlier.
cage-but-leaves = But { $reason }, which leaves { $left }.
cage-misfit = { $ways } { PLURAL($ways, "does", "do") } not fit: { $reason }.
that-leaves = That leaves { $left }.
cage-leaves-without = That leaves { $left }, with no { $lost }.

relation-cage = { $cage } needs { $sum }
relation-known = We found earlier that { $sum }
relation-rule = By the rule of { $total }, { $sum }

split-rest =
    The rest of { $whole } is { $rest } = { $working }{ $is_for_later ->
        [yes] , for later.
       *[no] .
    }
split-without =
    Without { $known }, that leaves { $rest } = { $working }{ $is_for_later ->
        [yes] , for later.
       *[no] .
    }
split-hidden-cage = the hidden cage { $cells }
split-take = Take { $cells } = { $total }.
split-question = You already know the total of a part of it.

killer-subset-naked-count = That is { $shares }, which uses up { $digits }. No cage can take more than its share, and the rest of { $house } gets none.
killer-subset-hidden-count = That is room for { $shares }, just enough for { $digits }. So each cage or cell must take its full share.
must-be = { $cells } must be { $digits }.
killer-subset-out =
    In { $cage }, { $out } would take too { $is_naked ->
        [yes] many
       *[no] few
    }.
killer-subset-naked-cell = { $cell } can only be { $options }, so it takes one.
killer-subset-hidden-cell = { $cell } is one cell, so it takes at most one of { $digits }.
killer-subset-one-digit =
    { $is_naked ->
        [yes] the { $among }
       *[no] at most the { $among }
    }
killer-subset-some-digits =
    { $is_naked ->
        [yes] at least
       *[no] at most
    } { SPELL($share) } of { $among }
killer-subset-takes =
    { $count ->
        [1] So { $cage } takes { $amount }.
       *[other] Whichever it is, { $cage } takes { $amount }.
    }
killer-subset-this-cage = this cage
killer-subset-uncounted = Its cells in { $house } have no candidate { $digits }.
killer-subset-name =
    { $count ->
        [2] Killer Pair
        [3] Killer Triple
       *[other] Killer Quad
    }
killer-subset-hidden-name =
    { $count ->
        [2] Hidden Killer Pair
        [3] Hidden Killer Triple
       *[other] Hidden Killer Quad
    }
killer-subset-nudge = In { $house }, cages and cells have to share { SPELL($count) } digits among them.
killer-subset-naked-opening = { $house } has just one each of { $digits }. Count who needs them.
killer-subset-hidden-opening = { $house } needs { $digits }, which fit only in { $cells }. Count who can take them.
killer-subset-gist = In { $house }, { $digits } are all spoken for.
