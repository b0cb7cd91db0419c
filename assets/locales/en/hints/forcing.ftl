forcing-take-pair = Take { $cells }: { $rule }.
forcing-take-clue = Take { $clue }.
forcing-with = With { $known }, { $result }.
forcing-nothing-fits = no digits fit there
forcing-they-hold = they hold { $digits }
forcing-no-partner = nothing left in { $cells } goes with { $known }

forcing-seen = the { $digit } in { $cell }{ $how }
forcing-losses = { $cells } { PLURAL($cells, "sees", "see") } { $seen }, and can now only be { $left }.
forcing-now-only = { $cells } can now only be { $left }.
forcing-sees-them = { $cells } { PLURAL($cells, "sees", "see") } each of those places{ $how }, so cannot be { $digit }.
forcing-contradiction = <fin>contradiction</fin>: { $what }.

forcing-supposing = Supposing that { $claims }.
forcing-inner-trial = Trial { $inner }, inside trial { $outer }: also suppose { $claim }.
forcing-trial-failed = Trial { $inner } has failed, so undo its steps. Back in trial { $outer }, we now know that { $verdict }.
forcing-aside = An aside that holds in any case.

forcing-emptied-cell = But { $options }, and it { $losses }.
forcing-no-digit = no digit is left
forcing-emptied-house = But { $house } needs { A($digit) }. { $blocked }.
forcing-no-place = no other place is left
forcing-one-candidate = { $cell } has only one candidate, so { $result }.
forcing-last-candidate = { $options }. It { $loses }, so it is { $left }.
forcing-started-as = { $cell } started as { $digits }
forcing-sees = sees { $seen }
forcing-lost = lost { $digits } earlier
forcing-fits-only = { $house } needs { $needed }, which fits only in { $places }.
forcing-leaves-only = { $house } needs { $needed }. { $blocked }. That leaves only { $places }.
forcing-filled = { $cells } is now { $digit }
forcing-blocked = { $cells } { PLURAL($cells, "sees", "see") } the { $cause }{ $how }
forcing-lost-earlier = { $cells } lost { PLURAL($cells, "its", "their") } { $digit } earlier

forcing-length =
    { $trials ->
        [0] It has { $steps } steps.
       *[other] It has { $steps } steps, and { $trials } { PLURAL($trials, "trial", "trials") } within the first.
    }
forcing-in-the-end = in the end { $landmark }
forcing-landmarks = On the way, { $landmarks }.
forcing-leads-to = { $digits } in { $cell } leads to { $last }
forcing-first-trial = Trial 1: suppose { $claim }.
forcing-refuted =
    { $is_nested ->
        [yes] That contradiction rests on trial 1 alone, so { $cell } cannot be { $digits }.
       *[no] Every step was forced, so { $cell } cannot be { $digits }.
    }
forcing-idea = The idea: { $idea }
forcing-would-fail = if { $cell } were { $digits }, { $failure }.
forcing-nested-nudge = Try out a candidate of { $cell } and follow what it forces. You will need further trials inside the first.
forcing-digit-nudge = Try out a candidate of { $cell } and follow where that same digit must go in other rows, columns and boxes.
forcing-nudge = Try out a candidate of { $cell } and follow what it forces.
forcing-cell-fails = { $cell } would have no digit left
forcing-house-fails = { $house } would have no place for { A($digit) }
forcing-sum-fails = { $cells } could not make { $total }
forcing-clue-fails = { $clue } could not be filled
forcing-neighbors-fail = { $cells } could not be neighbors
forcing-puts = puts { $placed }
forcing-rules-out = rules out { $removals }
forcing-case = Case { $number } of { $cases }: suppose { $claim }.
forcing-cases-reason = One of the { SPELL($count) } cases must be true, and each { $outcome }.
forcing-house-nudge = One digit has only a few places in { $house }. Try each in turn, and look for a result that they all share.
forcing-house-choice = { $house } needs { A($digit) }, in { $places }
forcing-cell-nudge = Try each candidate of { $cells } in turn, and look for a result that they all share.
forcing-cases-idea = { $choice }. The idea is to show that each case { $outcome }.
forcing-being = Being { $digit }, { $verdict }.
forcing-sees-end = { $cells } { PLURAL($cells, "sees", "see") } { $cell }{ $how }, so cannot be { $digit }.

forcing-sum-so-far =
    { COUNT($open) ->
        [0] { $subject } has { $known }.
        [1] { $subject } has { $known }, which leaves { $total } for { $open }.
       *[other] { $subject } has { $known }, so { $rest }.
    }
forcing-by-clue = By { $clue }, { $whole }.
forcing-known-sum = We know that { $whole }.
forcing-combinations = These cells make { $total } only as { $ways }, so { $verdicts }.
forcing-wrong-sum = the digits do not make the sum
forcing-listed-ways =
    { COUNT($ways) ->
        [1] The only way to make { $total }, { $ways }, has { A($digit) }, in { $places }.
       *[other] Every way to make { $total } ({ $ways }) has { A($digit) }, in { $places }.
    }
forcing-every-way = Every way to make { $total } has { A($digit) }, in { $places }.
