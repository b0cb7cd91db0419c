hidden-fits = The { $digit } fits only in { $spots }.
hidden-blockers = <base cue>the { $digit }{ PLURAL($blockers, "", "s") } in { $blockers }</base> { PLURAL($blockers, "rules", "rule") } out the other cells.
hidden-nudge = { SPELL($count) } of the digits missing from { $house } have only { SPELL($count) } cells between them.
hidden-question = { $house } still needs { $digits }. Where can they go?
hidden-reason = So { $digits } must fill the { SPELL($count) } cells { $cells }. No other digit has room there.

naked-clears = So <target cue>the rest of { $unit }</target> cannot have { $either }.
naked-clears-too =
    The { SPELL($count) } cells are { $count ->
        [2] both
       *[other] all
    } in { $unit } as well, so <target cue>the rest of { $unit }</target> cannot have { $either }.
naked-seen = { $left } { PLURAL($left, "sees", "see") } each of the { SPELL($count) } cells, { $how }, and so cannot be { $either }.
naked-nudge = { SPELL($count) } cells in { $home } must share the same { SPELL($count) } digits.
naked-look = Look at the candidates in { $home }, where no digit may appear twice.
naked-pair =
    { $these } can each be only { $one } or { $other }.
    If one is { $one }, the other is { $other }. Either way, they use up both digits.
naked-larger =
    { $these } have no candidates but { $digits }.
    { SPELL($count) } cells need { SPELL($count) } different digits, so they use up all { SPELL($count) }.
