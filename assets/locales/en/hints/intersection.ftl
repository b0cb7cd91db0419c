pointing-name =
    { $count ->
        [2] Pointing Pair
        [3] Pointing Triple
       *[other] Pointing
    }
claiming-name =
    { $count ->
        [2] Claiming Pair
        [3] Claiming Triple
       *[other] Claiming
    }
pointing-nudge = In { $base }, all the places left for one digit lie in a single { $shape }.
pointing-needs = { $base } still needs { A($digit) }.
pointing-fits =
    That { $digit } fits only in { $spots }, { COUNT($spots) ->
        [2] both
       *[other] all
    } in { $cover }.
pointing-clears = Whichever cell has it, { $cover } gets its { $digit } there. So <target cue>the rest of { $cover }</target> cannot have another.
pointing-watched-nudge = A cell outside { $base } sees all the places left there for one digit.
pointing-watched-needs = { $base } still needs { A($digit) }, which fits only in { $spots }.
pointing-watched-sees =
    { $victim } sees { $count ->
        [2] both
       *[other] all of them
    }.
pointing-watched-shares = It shares { $unit } with { $seen }.
pointing-watched-move = It is a { $noun } from { $seen }.
pointing-watched-reason = Wherever that { $digit } is, { $victims } { PLURAL($victims, "sees", "see") } it.
