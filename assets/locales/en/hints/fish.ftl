fish-sashimi-name = Sashimi { $size }
fish-franken-name = Franken { $size }
fish-mutant-name = Mutant { $size }
fish-finned-name = Finned { $fish }

fish-line-or-box = { PLURAL($count, "line or box", "lines or boxes") }
fish-every-fin = { PLURAL($count, "the fin", "every fin") }

fish-either-diagonal = { $one }, or { $other }
fish-nudge =
    In { $base }, { $has_fins ->
        [yes] nearly all
       *[no] all
    } the places for one digit line up in { SPELL($count) } { $noun }.
fish-idea = The idea is a count: { SPELL($count) } { $noun } each need { $needed }, and { $needed } in { $tried } would leave too little room for them.
fish-base =
    { $base } each need { A($digit) }, and have only these places for it.
    { $places }
fish-cover = All of those places line up in { $cover }. That is just { SPELL($count) } { $noun }, for { SPELL($count) } { $digit }s.
fish-cover-with-fins = Those places lie in { $cover }, except for { $fin }, which { PLURAL($fin, "is called a fin", "are called fins") }.
fish-inner-fin = { A($digit) } in { $cell } would serve { $houses } at once, and spoil the count.
fish-set-aside =
    Set aside { $fin }, which { PLURAL($fin, "is called a fin", "are called fins") }. { $reasons }
    The other places all lie in { $cover }.
fish-gist =
    The { $digit }s of { $base } lie in { $cover }{ $fins ->
        [0] .
        [1] , fin aside.
       *[other] , fins aside.
    }
fish-mixed-gist =
    { SPELL($count) } houses need { A($digit) }, and get it in { SPELL($count) } others{ $fins ->
        [0] .
        [1] , fin aside.
       *[other] , fins aside.
    }
fish-sashimi = Without the { PLURAL($count, "fin", "fins") }, { $house } would have just one place left. Such a fish is called sashimi, and it works the same way.
fish-corners = The two { $digit }s cannot share a { $noun }, so they take opposite <focus>corners</focus>: either { $ways }.
fish-x-wing-reason = Either way, { $cover } get their { $digit }s from { $base }, and cannot have another.
fish-no-fin = If { PLURAL($count, "the fin is not", "no fin is") } { $digit }, the two { $digit }s take different { $noun }: { $ways }. That leaves no { $digit } in { $houses } for { $victims }.
fish-fin-in-unit = in { $unit } with { $fins }
fish-fin-in-sight = in sight of { $fins }{ $how }
fish-with-fin = If { PLURAL($count, "the", "a") } fin is { $digit }, then { $victims } cannot be { $digit } either, being { $through }.
fish-finned-reason = Fin or no fin, the result is the same.

fish-claim = The { SPELL($count) } { $digit }s go in { SPELL($count) } of <focus>these { SPELL($corners) } corners</focus>. No two can share a { $noun }, so they need all { SPELL($count) } { $nouns }.
fish-finned-claim = A plain { $fish } would clear the other { $digit }s from { $cover }. This one clears only those that also see { $fins }: { $victims }.
fish-trial = To see why, suppose { $tried } were { $digit }.
fish-trial-rules-out = That rules out { $lost }, which it sees.
fish-starved = { $house } then has no place for its { $digit }: a contradiction.
fish-places-left =
    These places are left.
    { $places }
fish-shortage = Those places all lie in { $room }, with room for only { SPELL($fitting) } { $digit }{ PLURAL($fitting, "", "s") }. But { $base } need { SPELL($needed) }: a contradiction.
fish-mixed-shortage =
    No place is on two of those lists, so { SPELL($needed) } { $digit }s are needed. But they all lie in { $room }, with room for only { SPELL($fitting) } { $digit }{ PLURAL($fitting, "", "s") }: a contradiction.
    { $places }
fish-others =
    The same count fails for { $others }: { A($digit) } there would use up { $houses }{ $has_fins ->
        [yes] , and rule out { $fins }.
       *[no] .
    }
