cage-allows =
    { $is_begun ->
        [yes] { $cage } has room left for only { $allowed }
       *[no] { $cage } can hold only { $allowed }
    }
cage-bars =
    { $is_begun ->
        [yes] { $cage } has room left for no { $barred }
       *[no] { $cage } can hold no { $barred }
    }

error-wrong-digit = the { $wrong } is a wrong digit
error-digit-struck = the right digit of { $cell } has been struck out
error-false-sum = the sum { $sum } is false
error-combination-struck = the right combination of { $cells } has been struck out

conflict-not-stated-solution = the grid is not the setter's solution

unsolvable-none = no solution
unsolvable-multiple = multiple solutions
unsolvable-out-of-effort = search reached its effort limit before the solutions were counted
unsolvable-unread-rule = a rule that Ninefold cannot read
