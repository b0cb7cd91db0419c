pincers-ends =
    So { $ends } must be { $digit }.
    { $victims } { PLURAL($victims, "sees", "each see") } { COUNT($ends) ->
        [2] both
       *[other] all { SPELL(COUNT($ends)) }
    } of those cells, { $how }.
pincers-gist = { $ends } must be { $digit }.
pincers-reason = Wherever that { $digit } is, { $victims } { PLURAL($victims, "sees", "see") } it, and so cannot be { $digit }.
pincers-arm = If { $name } is { $supposed }, then { $wing } cannot be { $lost }, as both are { $relation }. So { $wing } is { $digit }.
pincers-last-case = The only other case is that { $name } is { $digit } itself.

wing-gist = The pivot, { $pivot }, is { $options }.
wing-pivot = the pivot
wing-nudge = Try each candidate of { $pivot } in turn, and watch the two-candidate cells near it.
wing-call-wings =
    It sees two cells that could each be { $digit }. Call them <focus cue>the wings</focus>.
    { $wings }
wing-call-pivot = { $pivot } can only be { $options }. Call it the pivot.

w-wing-nudge = { $wings } have the same two candidates. Look for a { $any_house } that ties them together.
w-wing-pair = { $wings } can each be only { $options }.
w-wing-bridge = { $house } has just two places for its { $link }: { $spots }.
has-its-digit-in = { $house } has its { $digit } in { $spots }.

wxyz-nudge = { $three } have just four candidates between them. A fourth cell has two of the same.
wxyz-trio = In { $unit }, { $three } have only { $digits } between them. They use three of those four digits.
wxyz-case = If { $wing } is { $supposed }, it rules out { $lost }, the only { PLURAL($lost, "place", "places") } for { A($choice) } in the three cells. They must then use all of { $rest }.
wxyz-gist = { $cells } hold { $digits } between them.
wxyz-loop = Either way, one of the four cells is { $digit }: { $spots }. { $victims } { PLURAL($victims, "sees", "see") } every such place.
