overlay-try-first = Try { $choice } first.
overlay-go-back = Go back to { $house }, and try { $choice }.
overlay-needs = { $house } needs { A($digit) }, in { $spots }.
overlay-rules-out = { $blocker } rules out { $blocked }.
overlay-contradiction = No place is left: a contradiction.
overlay-forced = So { $open } is { $digit }.
overlay-left = That leaves { $open }.
overlay-nudge = Work out every way to fit one digit into { $houses } together.
overlay-idea = The idea: suppose { $cell } is { $digit }, and try to lay out <focus cue>the other { $digit }s</focus>. Every try will leave some { $any_house } without one.
overlay-supposing = Supposing that { $cell } is { $digit }.
overlay-gist = With { A($digit) } in { $cell }, some house is always left without one.
overlay-reason = Nothing else is left to try, so no layout of the { $digit }s uses { $cell }.

turbot-crossed-arm = { $house } can have its { $digit } only in { $near } or { $far }: at { $spots }.
turbot-arm = { $house } can have its { $digit } only in { $spots }.
turbot-grouped-kite = Grouped Two-String Kite
turbot-nudge = One digit has few places left in { $houses }. See how those places affect each other.
turbot-near =
    { $near } are { COUNT($near) ->
        [2] both
       *[other] all
    } { $relation }, so at most one of them is { $digit }.
turbot-otherwise = { $house } has it in { $places }
turbot-far = Then { $houses } cannot both have their { $digit } there. { $first }, or { $second }, or both.
