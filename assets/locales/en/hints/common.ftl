sees-all =
    { $victims } { PLURAL($victims, "sees", "see") } { $count ->
        [1] it
        [2] both
       *[other] all of those
    }{ $how }
set-introduction = In { $home }, { $set } can hold only { $digits }. That is { SPELL($digit_count) } digits for { SPELL($cell_count) } cells, so just one digit is left out.
somewhere-in = there is { A($digit) } in { $places }. { $sees_all }, and cannot be { $digit }.
